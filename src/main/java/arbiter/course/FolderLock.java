package arbiter.course;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** A lock on a file. It goes with the process, however that ends. */
final class FolderLock {
    /** Closing a second channel would release the first one's lock, so holders in this JVM are told apart here. */
    private static final Set<Path> IN_USE = ConcurrentHashMap.newKeySet();

    private static final Duration PAUSE = Duration.ofMillis(50);

    private final Path file;
    private @Nullable FileChannel channel;

    private FolderLock(Path file) {
        this.file = file;
    }

    /** Nothing while somebody else has it. */
    static Optional<FolderLock> take(Path path) {
        Path file = path.toAbsolutePath().normalize();
        if (!IN_USE.add(file)) {
            return Optional.empty();
        }
        FolderLock lock = new FolderLock(file);
        try {
            Files.createDirectories(requireNonNull(file.getParent()));
            lock.channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        } catch (IOException e) {
            lock.close();
            throw new UncheckedIOException("Cannot write to " + file.getParent(), e);
        }
        if (isHeld(lock.channel)) {
            lock.close();
            return Optional.empty();
        }
        return Optional.of(lock);
    }

    static FolderLock await(Path file) {
        Optional<FolderLock> lock = take(file);
        while (lock.isEmpty()) {
            LockSupport.parkNanos(PAUSE.toNanos());
            lock = take(file);
        }
        return lock.get();
    }

    private static boolean isHeld(FileChannel channel) {
        try {
            return channel.tryLock() == null;
        } catch (IOException noLocksOnThisShare) {
            return false;
        }
    }

    <T> T during(Supplier<T> work) {
        try {
            return work.get();
        } finally {
            close();
        }
    }

    private void close() {
        IOUtils.closeQuietly(channel);
        IN_USE.remove(file);
    }
}
