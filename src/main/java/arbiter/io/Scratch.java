package arbiter.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.FileUtils;

/** A temporary folder, removed on close or when the JVM exits. */
public final class Scratch implements AutoCloseable {
    private static final Set<Path> OPEN = ConcurrentHashMap.newKeySet();

    private static volatile boolean exiting;

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            exiting = true;
            OPEN.forEach(Scratch::remove);
        }));
    }

    private final Path path;

    public Scratch() {
        try {
            path = Files.createTempDirectory("arbiter");
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot make a temporary folder", e);
        }
        OPEN.add(path);
    }

    public Path path() {
        return path;
    }

    @Override
    public void close() {
        remove(path);
    }

    private static void remove(Path folder) {
        FileUtils.deleteQuietly(folder.toFile());
        OPEN.remove(folder);
    }

    /** Whether the JVM is shutting down, so that the folders in use are going away. */
    public static boolean exiting() {
        return exiting;
    }
}
