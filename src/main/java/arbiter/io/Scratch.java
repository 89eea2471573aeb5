package arbiter.io;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** A temporary folder, removed on close, when the JVM exits, or by a later run if the JVM was killed. */
public final class Scratch implements AutoCloseable {
    private static final String LOCK = ".lock";
    /** A lock's file is there a moment before the lock. */
    private static final Duration TO_TAKE_A_LOCK = Duration.ofMinutes(1);

    private static final Set<Path> OPEN = ConcurrentHashMap.newKeySet();
    private static final Map<Path, Process> HOLDERS = new ConcurrentHashMap<>();
    private static volatile boolean exiting;
    private static @Nullable Owner owner;

    /** A process names its folders after a file that it keeps locked, since the system unlocks it however the process ends. */
    private record Owner(Path file, FileChannel lock) {}

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            exiting = true;
            HOLDERS.values()
                    .forEach(process -> process.destroyForcibly()
                            .onExit()
                            .completeOnTimeout(process, 1, TimeUnit.SECONDS)
                            .join());
            OPEN.forEach(Scratch::remove);
            disown();
        }));
    }

    private final Path path;

    public Scratch() {
        try {
            path = Files.createTempDirectory(prefixOf(owner().file()));
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot make a temporary folder", e);
        }
        OPEN.add(path);
    }

    private static synchronized Owner owner() throws IOException {
        if (owner == null) {
            Path file = Files.createTempFile("arbiter", LOCK);
            owner = new Owner(file, FileChannel.open(file, StandardOpenOption.WRITE));
            if (!tryLock(owner.lock())) {
                // Without locks, nobody could tell that this process still runs.
                Files.delete(file);
            }
        }
        return owner;
    }

    private static synchronized void disown() {
        if (owner != null) {
            IOUtils.closeQuietly(owner.lock());
            remove(owner.file());
        }
    }

    private static boolean tryLock(FileChannel channel) {
        try {
            return channel.tryLock() != null;
        } catch (IOException noLocksHere) {
            return false;
        }
    }

    private static String prefixOf(Path lock) {
        return Disk.name(lock).replace(LOCK, "-");
    }

    /** Removes the folders of processes that were killed. */
    public static void removeAbandoned() {
        Path own = Uncheck.get(Scratch::owner).file();
        List<Path> all = Disk.children(requireNonNull(own.getParent()));
        for (Path lock : all) {
            if (Disk.name(lock).matches("arbiter\\d+\\.lock") && !lock.equals(own) && isAbandoned(lock)) {
                all.stream()
                        .filter(folder -> Disk.name(folder).startsWith(prefixOf(lock)))
                        .forEach(Scratch::remove);
                remove(lock);
            }
        }
    }

    private static boolean isAbandoned(Path lock) {
        if (!Files.isRegularFile(lock, LinkOption.NOFOLLOW_LINKS)) {
            return false;
        }
        try (FileChannel channel = FileChannel.open(lock, StandardOpenOption.WRITE)) {
            return Files.getLastModifiedTime(lock)
                            .toInstant()
                            .plus(TO_TAKE_A_LOCK)
                            .isBefore(Instant.now())
                    && tryLock(channel);
        } catch (IOException anotherUsers) {
            return false;
        }
    }

    /** Windows keeps a folder in which a process works, so that is ended first when the JVM exits. */
    public void heldBy(Process process) {
        HOLDERS.put(path, process);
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
        HOLDERS.remove(folder);
    }

    /** Whether the JVM is shutting down, so that the folders in use are going away. */
    public static boolean exiting() {
        return exiting;
    }
}
