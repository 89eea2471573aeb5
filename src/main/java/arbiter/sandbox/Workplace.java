package arbiter.sandbox;

import arbiter.io.Disk;
import arbiter.io.Fingerprint;
import arbiter.io.Json;
import arbiter.io.Scratch;
import arbiter.sandbox.WorkerProcess.Launch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The folder in which one submission is laid out. For a student who waits, its first worker starts before that is done. */
public final class Workplace implements AutoCloseable {
    /** @param resources below the folder, or empty */
    private record LastNeeds(boolean swing, String resources) {}

    private final Scratch home = new Scratch();
    private Optional<Path> memory = Optional.empty();
    private @Nullable Launch guess;
    private @Nullable WorkerProcess early;

    /** Starts a worker for what the same project needed at its last check. */
    public static Workplace withAWorker(Sandbox sandbox, long heapBytes, Path project) {
        Workplace place = new Workplace();
        Path file = Disk.cache()
                .resolve("needs")
                .resolve(new Fingerprint()
                        .add(project.toAbsolutePath().toString())
                        .finish());
        place.memory = Optional.of(file).filter(Path::isAbsolute);
        try {
            LastNeeds last = recall(file);
            Optional<Path> resources = last.resources().isEmpty()
                    ? Optional.empty()
                    : Optional.of(Files.createDirectories(place.home().resolve(last.resources())));
            place.guess = new Launch(place.home(), resources, last.swing(), false);
            place.early = new WorkerProcess(sandbox, place.guess, heapBytes, List.of());
        } catch (IOException | RuntimeException notYet) {
            // The usual start does without a damaged memory, and says what else is wrong.
        }
        return place;
    }

    private static LastNeeds recall(Path file) {
        try {
            return Json.read(file, LastNeeds.class);
        } catch (IOException neverChecked) {
            return new LastNeeds(false, "");
        }
    }

    public Path home() {
        return home.path();
    }

    /** The early worker, once, if it suits the program. One that has not loaded Swing yet still can. */
    Optional<WorkerProcess> take(Program program) {
        WorkerProcess waiting = early;
        if (waiting == null || guess == null) {
            return Optional.empty();
        }
        early = null;
        Launch needed = Launch.of(program);
        if (!needed.equals(guess)) {
            memory.ifPresent(file -> remember(file, needed));
        }
        if (needed.resources().equals(guess.resources())
                && (needed.swing() || !guess.swing())
                && waiting.process().isAlive()) {
            return Optional.of(waiting);
        }
        waiting.close();
        return Optional.empty();
    }

    private void remember(Path file, Launch needed) {
        try {
            Json.write(
                    file,
                    new LastNeeds(
                            needed.swing(),
                            needed.resources()
                                    .map(folder -> home().relativize(folder).toString())
                                    .orElse("")));
        } catch (UncheckedIOException noCache) {
            // The next check only starts more slowly.
        }
    }

    @Override
    public void close() {
        try (home) {
            if (early != null) {
                early.close();
            }
        }
    }
}
