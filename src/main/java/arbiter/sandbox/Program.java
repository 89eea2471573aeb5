package arbiter.sandbox;

import arbiter.sandbox.worker.WorkerMain;
import java.nio.file.Path;
import java.util.List;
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

    /** The files that any class loader may ask for. It holds no class. */
    public Path resources() {
        return home.resolve("resources");
    }
}
