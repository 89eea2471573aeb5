package arbiter.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import arbiter.io.Text;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The outside data that may lie beside the project. A test that needs it is skipped where it does not. */
public final class Shared {
    private Shared() {}

    public static Path path(String name) {
        Path path = Path.of("..", "shared", name).toAbsolutePath().normalize();
        assumeTrue(Files.exists(path), "no " + path);
        return path;
    }

    /** The rows of a tab-separated file, without its header. */
    public static List<String[]> table(String name) {
        return Text.read(path(name))
                .lines()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .toList();
    }
}
