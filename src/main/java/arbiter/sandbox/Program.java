package arbiter.sandbox;

import java.nio.file.Path;
import java.util.List;

/**
 * A submission that is ready to run.
 *
 * @param gameClass the class that implements the interface; empty for a homework of plain classes
 * @param home the folder that holds the whole class path and nothing else
 */
public record Program(String gameClass, Path home, List<Path> classPath) {}
