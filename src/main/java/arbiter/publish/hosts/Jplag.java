package arbiter.publish.hosts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import arbiter.assignment.Assignment;
import arbiter.assignment.GameType;
import arbiter.io.Disk;
import arbiter.io.Encoding;
import arbiter.io.Scratch;
import arbiter.io.Templates;
import arbiter.io.Text;
import arbiter.publish.ExportedFiles;
import arbiter.submission.download.Download;
import arbiter.submission.download.Submission;
import arbiter.submission.intake.Item;
import arbiter.submission.intake.NotGradable;
import arbiter.submission.intake.Outline;
import arbiter.submission.intake.SourceFile;
import arbiter.submission.intake.SourceSet;
import arbiter.submission.intake.Unpacker;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Lays a class's sources out for the JPlag plagiarism checker, with the kit as base code. */
public final class Jplag {
    private Jplag() {}

    /** Tells the instructor who was left out and what to run. */
    public static String export(Assignment assignment, Download download, Encoding encoding, Path out) {
        Disk.requireEmpty(out);
        List<String> lines = new ArrayList<>(download.unplaced().stream()
                .map(entry -> "Not placed: " + entry)
                .toList());
        for (Submission submission : download.submissions()) {
            try (Scratch store = new Scratch()) {
                List<Outline> sources = sources(submission, Unpacker.forSubmission(store.path(), encoding), encoding);
                Path home = out.resolve("submissions").resolve(submission.id());
                for (Outline source : sources) {
                    Disk.write(
                            home.resolve(Stream.of(source.path().split("/"))
                                    .map(Disk::safeName)
                                    .collect(joining("/"))),
                            source.source().text());
                }
                if (sources.isEmpty()) {
                    lines.add("Left out " + submission.id() + ": it has no Java source.");
                }
            } catch (NotGradable | IOException e) {
                lines.add("Left out " + submission.id() + ": " + e.getMessage());
            }
        }
        Map<String, byte[]> base = arbiter.assignment.StarterFiles.of(assignment);
        base.put(
                "CasesTest.java", Templates.fill("kit/CasesTest.java", Map.of()).getBytes(UTF_8));
        ExportedFiles.write(base, out.resolve("base"));
        lines.add("Run JPlag with this command. JPlag 6 needs Java 25.\n  java -jar jplag.jar --mode run -l java -bc "
                + Text.shellWord(out.resolve("base").toString()) + " -r "
                + Text.shellWord(out.resolve("similarity").toString()) + " "
                + Text.shellWord(out.resolve("submissions").toString()));
        return String.join("\n", lines);
    }

    /** Loose sources, or failing those the ones packed in a jar beside its classes. */
    private static List<Outline> sources(Submission submission, Unpacker unpacker, Encoding encoding)
            throws NotGradable, IOException {
        List<Item> files = unpacker.flatten(submission.items());
        List<SourceFile> sources = SourceFile.among(files, encoding);
        for (Item file : files) {
            if (sources.isEmpty() && file.extension().equals("jar")) {
                sources = SourceFile.among(unpacker.unzip(file), encoding);
            }
        }
        return new SourceSet(sources, GameType.GAME).outlines();
    }
}
