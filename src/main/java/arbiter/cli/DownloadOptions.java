package arbiter.cli;

import arbiter.assignment.Assignment;
import arbiter.assignment.GameType;
import arbiter.io.DateTimes;
import arbiter.io.Encoding;
import arbiter.io.Scratch;
import arbiter.io.Text;
import arbiter.submission.download.Download;
import arbiter.submission.download.Platform;
import arbiter.submission.intake.Unpacker;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** What settles how a download is read, where its files cannot. */
final class DownloadOptions {
    @Option(
            names = "--platform",
            paramLabel = "NAME",
            order = 40,
            description =
                    "Where the download is from: canvas, moodle, sakai, blackboard, brightspace, vpl, or plain for one submission in each entry.")
    @Nullable
    Platform platform;

    @Option(
            names = "--at",
            paramLabel = "TIME",
            order = 41,
            converter = Times.class,
            description =
                    "In each git repository, take the last commit at or before this time, such as '2031-03-14 23:59 +08:00'.")
    @Nullable
    Instant at;

    static final class Times implements CommandLine.ITypeConverter<Instant> {
        @Override
        public Instant convert(String text) {
            return DateTimes.readWithOffset(text)
                    .orElseThrow(() -> new CommandLine.TypeConversionException(
                            "write a time with its offset, such as 2031-03-14 23:59 +08:00"))
                    .toInstant();
        }
    }

    Download read(
            List<Path> paths, Assignment assignment, Scratch store, Encoding encoding, Path results, PrintWriter out) {
        Download download = Download.read(
                paths,
                Unpacker.forClass(store.path(), encoding),
                new Download.Reading(
                        Optional.ofNullable(platform), Optional.ofNullable(at), GameType.of(assignment.reference())),
                results);
        download.platforms()
                .forEach((from, count) -> out.println("Found " + Text.count(count, "submission")
                        + (from == Platform.PLAIN
                                ? " in plain files and folders."
                                : from == Platform.GIT
                                        ? " in git repositories."
                                        : " in a " + from.title() + " download.")));
        out.flush();
        return download;
    }
}
