package arbiter.course;

import arbiter.course.gradebook.Student;
import arbiter.grading.score.Diagnosis;
import arbiter.grading.score.Result;
import arbiter.grading.score.ResultFile;
import arbiter.io.BadInput;
import arbiter.io.Disk;
import arbiter.io.Text;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;

/** Where each output of a class lives. */
public record ResultsFolder(Path root) {
    private static final String RUNNING = ".lock";
    private static final String WRITING = ".writing";

    Path result(String id) {
        return root.resolve("results").resolve(id + ".json");
    }

    Path feedback(String id) {
        return root.resolve("feedback").resolve(id + ".html");
    }

    /** The instructor's page, with the hidden cases. Only a submission that failed one has it. */
    Path full(String id) {
        return root.resolve("full").resolve(id + ".html");
    }

    Path work(String id) {
        return root.resolve("work").resolve(id);
    }

    /** A zip of all that was handed in. */
    public Path files(String id) {
        return work(id).resolve("files.zip");
    }

    public Path screens(String id) {
        return root.resolve("screens").resolve(id);
    }

    Path examples(String id) {
        return root.resolve("examples").resolve(id);
    }

    /** The stored result. One that cannot be read is graded again; one from a later Arbiter is left alone. */
    Optional<Result> stored(String id) {
        try {
            Result result = ResultFile.read(result(id));
            if (result.format() > Result.FORMAT) {
                throw new BadInput(result(id) + " was written by a newer Arbiter. Use that one, or another --out.");
            }
            return Optional.of(result)
                    .filter(read -> Stream.of(read.fingerprint(), read.cases(), read.verdict())
                            .allMatch(Objects::nonNull));
        } catch (IOException absentOrDamaged) {
            return Optional.empty();
        }
    }

    /** The ids that have a result here. */
    List<String> ids() {
        Path results = root.resolve("results");
        return !Files.isDirectory(results)
                ? List.of()
                : Disk.children(results).stream()
                        .map(Disk::name)
                        .filter(name -> name.endsWith(".json"))
                        .map(FilenameUtils::removeExtension)
                        .toList();
    }

    /** Writes the smallest failing cases of a result into a folder, in place of the last ones, and tells whether there were any. */
    public static boolean writeExamples(Result result, Path folder) {
        List<Diagnosis.Example> examples = result.diagnoses().stream()
                .map(Diagnosis::example)
                .filter(Objects::nonNull)
                .toList();
        // Only what the list names is removed, since the folder may be the student's own.
        Path list = folder.resolve(".examples");
        if (Files.exists(list)) {
            Stream.concat(
                            Text.read(list)
                                    .lines()
                                    .filter(name -> !name.isBlank())
                                    .map(name -> folder.resolve(Disk.safeName(name))),
                            Stream.of(list))
                    .map(Path::toFile)
                    .filter(File::isFile)
                    .forEach(FileUtils::deleteQuietly);
        }
        Map<String, String> files = new TreeMap<>();
        examples.forEach(example -> example.files().forEach((name, text) -> files.put(Disk.safeName(name), text)));
        files.forEach((name, text) -> Disk.write(folder.resolve(name), text));
        if (!files.isEmpty()) {
            Disk.write(list, String.join("\n", files.keySet()));
        }
        return !files.isEmpty();
    }

    /** A team member's own page, with their own mark. */
    Path feedback(Student student) {
        return root.resolve("feedback").resolve("students").resolve(Disk.safeName(student.id()) + ".html");
    }

    /** Does a run's work. It is refused during another run, and waits for a marking page that is writing. */
    public <T> T locked(Supplier<T> work) {
        return FolderLock.take(root.resolve(RUNNING))
                .orElseThrow(() -> new BadInput(
                        "Another run is writing to " + root + ". Wait for it to end, or name another --out."))
                .during(() -> FolderLock.await(root.resolve(WRITING)).during(work));
    }

    /** Does a marking page's work, unless something else is writing. */
    <T> Optional<T> unlessBusy(Supplier<T> work) {
        return FolderLock.take(root.resolve(WRITING)).map(lock -> lock.during(work));
    }

    /** A path as pages and sheets name it. */
    String link(Path file) {
        return FilenameUtils.separatorsToUnix(root.relativize(file).toString());
    }
}
