package arbiter.submission.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbiter.io.Archives;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** The folder that a worker sees: a submission's classes, jars, resources and project files. */
final class Layout {
    private static final int LONGEST_NAME = 255;
    private static final int LONGEST_PATH = 2000;

    private final Path home;
    private final Map<Path, Path> firstCopies = new HashMap<>();
    private final Set<Path> placed = new HashSet<>();
    private int jars;

    Layout(Path home) {
        this.home = home;
    }

    Path home() {
        return home;
    }

    Path classes() {
        return home.resolve("classes");
    }

    Path emptyClasses() throws IOException {
        FileUtils.deleteDirectory(classes().toFile());
        return Files.createDirectories(classes());
    }

    Path addJar(Path jar) throws IOException {
        return Files.copy(jar, home.resolve(jars++ + ".jar"));
    }

    Path addJar(Map<String, byte[]> entries) throws IOException {
        return Files.write(home.resolve(jars++ + ".jar"), Archives.zip(entries));
    }

    /** Puts a file below the folder. A name that leads outside, is too long for the disk or is taken is passed over. */
    void place(Path file, String folder, String name) throws IOException {
        Optional<Path> target = free(home.resolve(folder), name);
        if (target.isPresent()) {
            Path first = firstCopies.putIfAbsent(file, target.get());
            if (first == null) {
                Files.copy(file, target.get());
            } else {
                Files.createLink(target.get(), first);
            }
        }
    }

    void place(byte[] content, String folder, String name) throws IOException {
        Optional<Path> target = free(home.resolve(folder), name);
        if (target.isPresent()) {
            Files.write(target.get(), content);
        }
    }

    private Optional<Path> free(Path root, String name) throws IOException {
        try {
            Path target = root.resolve(name).normalize();
            if (!target.startsWith(root)
                    || name.getBytes(UTF_8).length > LONGEST_PATH
                    || Stream.of(name.split("/")).anyMatch(part -> part.getBytes(UTF_8).length > LONGEST_NAME)
                    || Stream.iterate(target, Objects::nonNull, Path::getParent).anyMatch(placed::contains)
                    || Files.exists(target)
                    || target.equals(root)) {
                return Optional.empty();
            }
            Files.createDirectories(target.getParent());
            placed.add(target);
            return Optional.of(target);
        } catch (InvalidPathException unplaceable) {
            // The program could not have asked for it by that name either.
            return Optional.empty();
        }
    }
}
