package arbiter.cli;

import arbiter.io.Encoding;
import arbiter.io.Scratch;
import arbiter.io.Text;
import arbiter.submission.download.Download;
import arbiter.submission.download.Platform;
import arbiter.submission.intake.Unpacker;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What settles how a download is read, where its files cannot. */
final class DownloadOptions {
    @Option(
            names = "--platform",
            paramLabel = "NAME",
            order = 40,
            description =
                    "Where the download is from: canvas, moodle, sakai, blackboard, or plain for one submission in each entry.")
    @Nullable
    Platform platform;

    Download read(List<Path> paths, Scratch store, Encoding encoding, Path results, PrintWriter out) {
        Download download =
                Download.read(paths, Unpacker.forClass(store.path(), encoding), Optional.ofNullable(platform), results);
        download.platforms()
                .forEach((from, count) -> out.println("Found " + Text.count(count, "submission")
                        + (from == Platform.PLAIN
                                ? " in plain files and folders."
                                : " in a " + from.title() + " download.")));
        out.flush();
        return download;
    }
}
