package arbiter.publish;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbiter.games.Games;
import arbiter.io.Archives;
import arbiter.io.Bundle;
import arbiter.submission.intake.ClassPath;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Copies of Arbiter's jar without the built-in assignments and examples. */
public final class ExportedJar {
    /** What a kit's scripts and tests start, what students' and instructors' code calls, and what is found by name. */
    private static final String STUDENTS_ROOTS =
            "arbiter/(cli/(Main|CheckCommand|PlayCommand|PackCommand)|grading/junit/(GradedCases|CaseEngine)|(api|adapter|kit|game|sandbox/protocol|sandbox/worker)/.*)";

    private static final String NOT_FOR_STUDENTS =
            "META-INF/(maven|resources|native-image|proguard|versions)/.*|templates/(kit/.*|new-.*|marking/.*|export/.*|handout/.*|.*\\.html)|org/apache/commons/codec/language/.*|org/jline/.*|org/junit/platform/reporting/(open|.*\\.xsd).*|org/opentest4j/reporting/.*|com/formdev/flatlaf/(natives|themes)/.*";

    /** The look of components that the window does not have. Swing loads each by name, when one is made. */
    private static final String UNUSED_LOOKS =
            "com/formdev/flatlaf/(ui|icons)/Flat(TabbedPane|InternalFrame|Desktop|SplitPane|Tree).*";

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
        boolean withJupiter = !tests.isEmpty();
        Map<String, byte[]> files = files();
        // The registry names every game, so following the code would keep them all.
        files.keySet()
                .removeIf(name -> name.matches("arbiter/games/.+/.+")
                        && games.stream().map(Games::folder).noneMatch(name::startsWith));
        files.put(Games.CARRIED, String.join("\n", games).getBytes(UTF_8));
        files.keySet()
                .removeIf(Pattern.compile(
                                NOT_FOR_STUDENTS + "|" + UNUSED_LOOKS + (withJupiter ? "" : "|org/junit/jupiter/.*"))
                        .asMatchPredicate());
        if (tests.stream().noneMatch(source -> source.contains("org.junit.jupiter.params"))) {
            files.keySet().removeIf(name -> name.startsWith("org/junit/jupiter/params/"));
        }
        if (!withPlay) {
            files.keySet().removeIf(name -> name.matches("arbiter/cli/PlayCommand.*|com/formdev/.*"));
        }
        return Archives.zip(UsedCode.of(
                files,
                Pattern.compile(STUDENTS_ROOTS
                                + (withJupiter
                                        ? "|org/(junit/jupiter|junit/platform/commons|opentest4j|apiguardian)/.*"
                                        : ""))
                        .asMatchPredicate()));
    }

    private static Map<String, byte[]> files() {
        return ClassPath.files(
                Bundle.jar(),
                Pattern.compile(ONLY_FOR_INSTRUCTORS).asMatchPredicate().negate());
    }
}
