package arbiter.kit;

import arbiter.assignment.Case;
import arbiter.assignment.Task;
import arbiter.grading.judge.Finding;
import arbiter.grading.junit.LocalSuite;
import arbiter.grading.score.Outcome;
import arbiter.io.Language;
import arbiter.submission.intake.NotGradable;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.TestAbortedException;

/** A kit's cases as Jupiter's dynamic tests: VS Code shows the results only of the few engines that it knows. */
public final class KitTests {
    private KitTests() {}

    /**
     * The tree of tasks and cases of the kit in the working directory.
     *
     * @param only a case's id or title, or empty for all
     */
    public static Stream<DynamicNode> tree(String only) {
        return tree(Path.of("assignment", "rubric.yaml"), Path.of(System.getProperty("arbiter.project", ".")), only);
    }

    /** What the first kits call. The project is compiled afresh, as for grading, so their loader is not used. */
    public static Stream<DynamicNode> tree(String only, ClassLoader classes) {
        return tree(only);
    }

    static Stream<DynamicNode> tree(Path rubric, Path project, String only) {
        LocalSuite suite = new LocalSuite(rubric, project, only);
        try {
            suite.compile();
        } catch (NotGradable unusable) {
            throw bare(new AssertionFailedError(Language.ofSystem().say(unusable.reason())));
        }
        return suite.assignment()
                .leaves()
                .filter(task -> !task.cases().isEmpty())
                .map(task -> container(suite, task));
    }

    private static DynamicNode container(LocalSuite suite, Task task) {
        Language language = Language.ofSystem();
        return DynamicContainer.dynamicContainer(
                task.title().isBlank() ? task.id() : language.title(task.title()),
                task.cases().stream()
                        .map(one -> DynamicTest.dynamicTest(
                                one.id() + ": " + language.title(one.title()), () -> run(suite, one))));
    }

    private static void run(LocalSuite suite, Case one) throws NotGradable {
        Finding finding = suite.run(one);
        if (finding.outcome() == Outcome.NOT_ATTEMPTED) {
            throw bare(new TestAbortedException(suite.describe(finding)));
        }
        if (finding.outcome() != Outcome.PASSED) {
            throw bare(new AssertionFailedError(suite.describe(finding)));
        }
    }

    /** Our frames would tell the student nothing. */
    private static <T extends Throwable> T bare(T failure) {
        failure.setStackTrace(new StackTraceElement[0]);
        return failure;
    }
}
