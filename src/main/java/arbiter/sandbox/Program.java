package arbiter.sandbox;

import arbiter.sandbox.worker.PrivateFiles;
import arbiter.sandbox.worker.WorkerMain;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A submission that is ready to run.
 *
 * @param gameClass the class that implements the interface; empty for a homework of plain classes
 * @param home the folder that holds the whole class path, the files handed in, and nothing else
 */
public record Program(String gameClass, Path home, List<Path> classPath, Set<WorkerMain.Need> needs) {
    public Program(String gameClass, Path home, List<Path> classPath) {
        this(gameClass, home, classPath, Set.of());
    }

    /** The folder of the files that a class loader may ask for. It lies in the project, as an IDE's output does, and holds no class. */
    public Optional<Path> resources() {
        return classPath.stream()
                .filter(place -> place.startsWith(home.resolve(PrivateFiles.PROJECT)))
                .findFirst();
    }
}
