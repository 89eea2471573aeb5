package arbiter.publish;

import arbiter.io.Archives;
import arbiter.io.Bundle;
import arbiter.submission.intake.ClassPath;
import java.util.Map;
import java.util.regex.Pattern;

/** Copies of Arbiter's jar without the built-in assignments and examples. */
public final class ExportedJar {
    /** What a kit's scripts and tests start, what students' and instructors' code calls, and what is found by name. */
    private static final String STUDENTS_ROOTS =
            "arbiter/(cli/(Main|CheckCommand|PlayCommand|PackCommand)|grading/junit/(GradedCases|CaseEngine)|(api|kit|game|sandbox/protocol|sandbox/worker)/.*)";

    private static final String NOT_FOR_STUDENTS =
            "META-INF/(maven|resources|native-image|proguard|versions)/.*|templates/(marking/.*|export/.*|handout/.*|.*\\.html)|org/apache/commons/codec/language/.*|org/jline/.*|org/junit/platform/reporting/(open|.*\\.xsd).*|org/opentest4j/reporting/.*|com/formdev/flatlaf/(natives|themes)/.*";

    private ExportedJar() {}

    public static byte[] forHosts() {
        return Archives.zip(files());
    }

    /** @param withJupiter whether the assignment has JUnit tests of its own, which may use any of JUnit */
    public static byte[] forStudents(boolean withJupiter) {
        Map<String, byte[]> files = files();
        files.keySet()
                .removeIf(Pattern.compile(NOT_FOR_STUDENTS + (withJupiter ? "" : "|org/junit/jupiter/.*"))
                        .asMatchPredicate());
        return Archives.zip(UsedCode.of(
                files,
                Pattern.compile(STUDENTS_ROOTS + (withJupiter ? "|org/(junit|opentest4j|apiguardian)/.*" : ""))
                        .asMatchPredicate()));
    }

    private static Map<String, byte[]> files() {
        return ClassPath.files(Bundle.jar(), name -> !name.startsWith("bundled/"));
    }
}
