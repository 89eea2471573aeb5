package arbiter.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbiter.api.Game;
import arbiter.publish.demo.ExampleClass;
import arbiter.submission.intake.ClassPath;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;

/** The stored files of the second release, and a correct program for each of their games. */
public final class SecondRelease {
    public static final Path STORED = Path.of("src/test/resources/release-2");

    private SecondRelease() {}

    public static Path unpack(String zip, Path folder) {
        return Fixtures.folder(folder, ClassPath.files(STORED.resolve(zip), name -> true));
    }

    public static Map<String, byte[]> sources(String game) {
        Path stored = STORED.resolve("programs").resolve(game);
        if (Files.isDirectory(stored)) {
            return ClassPath.files(stored, name -> true);
        }
        Map<String, byte[]> sources = new TreeMap<>();
        new ExampleClass(game).edited(List.of()).forEach((name, text) -> sources.put(name, text.getBytes(UTF_8)));
        return sources;
    }

    public static Supplier<Game> program(String game) {
        Map<String, byte[]> sources = sources(game);
        String main = sources.keySet().stream()
                .filter(name -> name.startsWith("My"))
                .findFirst()
                .orElseThrow();
        return Fixtures.inProcess(sources, main.replace(".java", ""));
    }
}
