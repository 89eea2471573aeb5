package arbiter.kit;

import arbiter.api.Game;
import arbiter.assignment.Assignment;
import arbiter.assignment.Case;
import arbiter.intake.Intake;
import arbiter.intake.Item;
import arbiter.intake.NotGradable;
import arbiter.judge.Finding;
import arbiter.judge.Judge;
import arbiter.report.Style;
import arbiter.report.TextReport;
import arbiter.result.Outcome;
import arbiter.rules.Geometry;
import arbiter.support.Bundle;
import arbiter.support.Language;
import arbiter.support.Scratch;
import arbiter.worker.Caller;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;

/** A kit's cases as Jupiter tests. They run the student's code in this JVM, so that breakpoints work. */
public final class KitTests implements Caller.Source {
    private static final Path SOURCES = Path.of("src", "main");

    private final Assignment assignment;
    private final ClassLoader classes;
    private final Intake.Prepared project;

    private KitTests(Assignment assignment, ClassLoader classes) throws NotGradable {
        this.assignment = assignment;
        this.classes = classes;
        Intake.Wanted wanted =
                new Intake.Wanted(assignment.reference().games().isPresent(), Bundle.location(), code -> false);
        try (Scratch home = new Scratch()) {
            project = Intake.prepare(List.of(Item.of(SOURCES)), wanted, home.path());
        }
    }

    /**
     * The tree of tasks and cases of the kit in the working directory.
     *
     * @param only a case's id, or empty for all
     * @param classes the loader of the student's classes
     */
    public static Stream<DynamicNode> tree(String only, ClassLoader classes) throws NotGradable {
        Assignment all = Assignment.load(Path.of("assignment", "rubric.yaml"));
        KitTests tests = new KitTests(only.isEmpty() ? all : all.only(List.of(only)), classes);
        return tests.assignment
                .leaves()
                .filter(task -> !task.cases().isEmpty())
                .map(task -> DynamicContainer.dynamicContainer(
                        task.title(),
                        task.cases().stream()
                                .map(one ->
                                        DynamicTest.dynamicTest(one.id() + ": " + one.title(), () -> tests.run(one)))));
    }

    private void run(Case one) {
        Geometry board = assignment.reference().geometry();
        Finding finding = Judge.inProcess(one, this, board, project.sources());
        Assumptions.assumeTrue(
                finding.outcome() != Outcome.NOT_ATTEMPTED, finding.result().message());
        if (finding.outcome() != Outcome.PASSED) {
            Assertions.fail(one.id() + ": "
                    + new TextReport(board, Language.ofSystem(), Style.PLAIN).failure(finding.result()));
        }
    }

    @Override
    public Game newGame() throws ReflectiveOperationException {
        var constructor = classes.loadClass(project.program().gameClass())
                .asSubclass(Game.class)
                .getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    @Override
    public ClassLoader classes() {
        return classes;
    }
}
