package arbiter.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** File operations that lose nothing when the process is killed. */
public final class Disk {
    private static final String UNFINISHED = ".unfinished";

    private Disk() {}

    public static void write(Path file, String text) {
        write(file, text.getBytes(UTF_8));
    }

    /** Replaces the file in one step: a reader sees the old content or the new, never a part. */
    public static void write(Path file, byte[] bytes) {
        Path target = file.toAbsolutePath();
        try {
            if (Files.exists(target) && !Files.isRegularFile(target, LinkOption.NOFOLLOW_LINKS)) {
                // A device or a link, such as /dev/stdout, must be written through and not replaced.
                Files.write(target, bytes);
                return;
            }
            Path folder = requireNonNull(target.getParent());
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            Path draft = folder.resolve("." + target.getFileName() + UNFINISHED);
            Files.write(draft, bytes);
            replace(draft, target);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot write " + file, e);
        }
    }

    /** Windows lets nobody replace a file that Excel has open. */
    private static void replace(Path draft, Path target) throws IOException {
        try {
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (java.nio.file.FileSystemException held) {
            Files.deleteIfExists(draft);
            throw new UncheckedIOException(
                    "Cannot replace " + target
                            + ". If it is open in Excel or another program, close it and run the same command again.",
                    held);
        }
    }

    public static byte[] bytes(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + file, e);
        }
    }

    /** The regular files below a folder by their relative names, with slashes. Links inside it are not followed. */
    public static SortedMap<String, Path> files(Path folder) {
        try {
            Path root = Files.isSymbolicLink(folder) ? folder.toRealPath() : folder;
            try (Stream<Path> files = Files.find(root, Integer.MAX_VALUE, (path, kind) -> kind.isRegularFile())) {
                SortedMap<String, Path> named = new TreeMap<>();
                files.forEach(file -> named.put(root.relativize(file).toString().replace('\\', '/'), file));
                return named;
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot list " + folder, e);
        }
    }

    public static List<Path> children(Path folder) {
        try (Stream<Path> children = Files.list(folder)) {
            return children.sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot list " + folder, e);
        }
    }

    public static String name(Path path) {
        return Objects.toString(path.toAbsolutePath().normalize().getFileName(), "root");
    }

    public static void copyTree(Path from, Path to) {
        files(from).forEach((name, file) -> write(to.resolve(name), bytes(file)));
    }

    /** Refuses to write a new project over files that may be someone's work. */
    public static void requireEmpty(Path folder) {
        if (Files.exists(folder)
                && !(Files.isDirectory(folder) && children(folder).isEmpty())) {
            throw new BadInput(folder + " already holds files. Name a new or empty folder.");
        }
    }

    /** Text as a file name that every system accepts. */
    public static String safeName(String text) {
        String name = text.strip().replaceAll("[\\p{Cntrl}/\\\\:*?\"<>|]|^\\.|\\.$", "_");
        name = name.substring(0, Math.min(name.length(), name.getBytes(UTF_8).length > 200 ? 66 : 200));
        return name.isEmpty() ? "_" : name;
    }

    /** Where Arbiter keeps what it can make again. */
    public static Path cache() {
        return Path.of(
                Objects.toString(System.getenv("XDG_CACHE_HOME"), System.getProperty("user.home") + "/.cache"),
                "arbiter");
    }
}
