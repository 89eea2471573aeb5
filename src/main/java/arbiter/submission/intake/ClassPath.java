package arbiter.submission.intake;

import arbiter.io.Disk;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.zip.ZipEntry;

/** Reads the files of a jar or a folder of classes. */
public final class ClassPath {
    private static final int LARGEST_CLASS = 8 << 20;

    private ClassPath() {}

    /** The classes by path, without a language's runtime. */
    static Map<String, byte[]> classes(Path place) {
        return read(place, ClassPath::isOwnClass, LARGEST_CLASS);
    }

    static boolean isOwnClass(String path) {
        return path.endsWith(".class") && !path.matches("(kotlin|scala|META-INF|__MACOSX)/.*");
    }

    public static Map<String, byte[]> files(Path place, Predicate<String> wanted) {
        return read(place, wanted, Integer.MAX_VALUE);
    }

    private static Map<String, byte[]> read(Path place, Predicate<String> wanted, int mostBytes) {
        Map<String, byte[]> files = new TreeMap<>();
        if (Files.isDirectory(place)) {
            Disk.files(place).forEach((name, file) -> {
                if (wanted.test(name)) {
                    files.put(name, Disk.bytes(file));
                }
            });
            return files;
        }
        try (java.util.zip.ZipFile jar = new java.util.zip.ZipFile(place.toFile())) {
            for (ZipEntry entry : jar.stream()
                    .filter(one -> !one.isDirectory() && wanted.test(one.getName()))
                    .toList()) {
                try (InputStream in = jar.getInputStream(entry)) {
                    files.put(entry.getName(), in.readNBytes((int) Math.min(mostBytes, Math.max(0, entry.getSize()))));
                }
            }
            return files;
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + place, e);
        }
    }
}
