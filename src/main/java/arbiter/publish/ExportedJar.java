package arbiter.publish;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbiter.games.Games;
import arbiter.io.Archives;
import arbiter.io.Bundle;
import arbiter.io.Disk;
import arbiter.io.Scratch;
import arbiter.submission.intake.ClassPath;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Copies of Arbiter's jar without the built-in assignments and examples. */
public final class ExportedJar {
    private static final String NOT_FOR_STUDENTS =
            "META-INF/(maven|resources|native-image|proguard|versions)/.*|templates/(kit/.*|new-.*|marking/.*|export/.*|handout/.*|.*\\.html)|org/apache/commons/codec/language/.*|org/jline/.*|org/junit/platform/reporting/(open|.*\\.xsd).*|org/opentest4j/reporting/.*|com/formdev/flatlaf/(natives|themes)/.*|.*/package-info\\.class";

    private static final String ONLY_FOR_INSTRUCTORS =
            "(bundled|org/eclipse/jgit|com/googlecode/javaewah.*|org/slf4j|OSGI-INF)/.*|META-INF/services/org.slf4j.*|about.html";

    private ExportedJar() {}

    public static byte[] forHosts() {
        return Archives.zip(files());
    }

    /**
     * @param games the built-in games that go along
     * @param withPlay whether the kit has {@code play}, whose window takes a fifth of the jar
     * @param tests the sources of the assignment's own JUnit tests, which may use any of Jupiter
     */
    public static byte[] forStudents(List<String> games, boolean withPlay, List<String> tests) {
        Map<String, byte[]> files = files();
        files.keySet().removeIf(name -> name.endsWith(".class"));
        files.putAll(cutDown("classes.jar"));
        if (!tests.isEmpty()) {
            files.putAll(cutDown("jupiter.jar"));
        }
        String unwanted = NOT_FOR_STUDENTS
                + (withPlay ? "" : "|arbiter/cli/PlayCommand.*|arbiter/play/(swing|console|network)/.*|com/formdev/.*")
                + (String.join("", tests).contains("org.junit.jupiter.params") ? "" : "|org/junit/jupiter/params/.*");
        files.keySet().removeIf(Pattern.compile(unwanted).asMatchPredicate());
        files.keySet()
                .removeIf(name -> name.matches("arbiter/games/.+/.+")
                        && games.stream().map(Games::folder).noneMatch(name::startsWith));
        files.put(Games.CARRIED, String.join("\n", games).getBytes(UTF_8));
        files.replaceAll(
                (name, content) -> name.startsWith("META-INF/services/") ? providers(content, files) : content);
        return Archives.zip(files);
    }

    /** Classes as the build has cut them down, by the rules in {@code src/main/proguard}. */
    private static Map<String, byte[]> cutDown(String name) {
        try (Scratch scratch = new Scratch()) {
            Path jar = scratch.path().resolve(name);
            Disk.write(jar, Disk.bytes(Bundle.path("bundled/kit/" + name)));
            return ClassPath.files(jar, any -> true);
        }
    }

    /** A service loader fails on a provider that is listed and gone. */
    private static byte[] providers(byte[] list, Map<String, byte[]> files) {
        return new String(list, UTF_8)
                .lines()
                .filter(name -> files.containsKey(name.strip().replace('.', '/') + ".class"))
                .collect(Collectors.joining("\n"))
                .getBytes(UTF_8);
    }

    private static Map<String, byte[]> files() {
        return ClassPath.files(
                Bundle.jar(),
                Pattern.compile(ONLY_FOR_INSTRUCTORS).asMatchPredicate().negate());
    }
}
