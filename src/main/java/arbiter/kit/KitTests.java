package arbiter.kit;

import arbiter.grading.judge.Finding;
import arbiter.grading.junit.LocalSuite;
import arbiter.grading.score.Outcome;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;

/** The cases as Jupiter tests, for a kit whose test class is a factory. Newer kits use {@code GradedCases}. */
public final class KitTests {
    private KitTests() {}

    /**
     * The tree of tasks and cases of the kit in the working directory.
     *
     * @param only a case's id, or empty for all
     * @param classes not used: the project is compiled afresh, as for grading
     */
    public static Stream<DynamicNode> tree(String only, ClassLoader classes) {
        LocalSuite suite = new LocalSuite(Path.of("assignment", "rubric.yaml"), Path.of("."), only);
        return suite.assignment()
                .leaves()
                .filter(task -> !task.cases().isEmpty())
                .map(task -> DynamicContainer.dynamicContainer(
                        task.title(),
                        task.cases().stream()
                                .map(one -> DynamicTest.dynamicTest(one.id() + ": " + one.title(), () -> {
                                    Finding finding = suite.run(one);
                                    Assumptions.assumeTrue(
                                            finding.outcome() != Outcome.NOT_ATTEMPTED, () -> suite.describe(finding));
                                    if (finding.outcome() != Outcome.PASSED) {
                                        Assertions.fail(suite.describe(finding));
                                    }
                                }))));
    }
}
