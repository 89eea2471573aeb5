package arbiter.course;

import static java.util.stream.Collectors.joining;

import arbiter.io.Archives;
import arbiter.io.Disk;
import arbiter.io.Encoding;
import arbiter.io.Fingerprint;
import arbiter.io.Json;
import arbiter.io.Scratch;
import arbiter.submission.download.Submission;
import arbiter.submission.intake.NotGradable;
import arbiter.submission.intake.Unpacker;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;

/**
 * The copy of a submission that a results folder keeps, so that it can be marked anywhere.
 *
 * @param handedIn a fingerprint of the download's entries, to tell whether to copy again
 * @param work a fingerprint of the files in them, however they were packed
 * @param sources a fingerprint of its Java sources without their spacing and names; empty without any
 */
public record WorkCopy(String handedIn, String work, String sources) {
    static final WorkCopy NONE = new WorkCopy("", "", "");

    static WorkCopy read(ResultsFolder folder, String id) {
        try {
            return Json.read(folder.work(id).resolve("copy.json"), WorkCopy.class);
        } catch (IOException absent) {
            return NONE;
        }
    }

    static void keep(Submission submission, Encoding encoding, ResultsFolder folder) {
        String handedIn = submission.fingerprint("", encoding);
        if (read(folder, submission.id()).handedIn().equals(handedIn)) {
            return;
        }
        try (Scratch store = new Scratch()) {
            SortedMap<String, Path> files = new TreeMap<>();
            try {
                Unpacker.forSubmission(store.path(), encoding)
                        .flatten(submission.items())
                        .forEach(file -> files.put(file.name(), file.file()));
            } catch (NotGradable pastALimit) {
                // The result says so, and there is nothing to show.
            }
            Archives.store(files, folder.files(submission.id()));
            List<String> sources = files.entrySet().stream()
                    .filter(file ->
                            file.getKey().endsWith(".java") && !file.getKey().contains("arbiter/api/"))
                    .map(file -> new Fingerprint()
                            .add(StringUtils.deleteWhitespace(encoding.decode(Disk.bytes(file.getValue()))))
                            .finish())
                    .distinct()
                    .sorted()
                    .toList();
            String work = new Fingerprint()
                    .add(files.values().stream()
                            .map(file -> new Fingerprint().add(file).finish())
                            .sorted()
                            .collect(joining()))
                    .finish();
            Json.write(
                    folder.work(submission.id()).resolve("copy.json"),
                    new WorkCopy(
                            handedIn,
                            work,
                            sources.isEmpty()
                                    ? ""
                                    : new Fingerprint()
                                            .add(String.join("", sources))
                                            .finish()));
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot keep a copy of " + submission.id(), e);
        }
    }
}
