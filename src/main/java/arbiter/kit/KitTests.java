package arbiter.kit;

import arbiter.assignment.Assignment;
import arbiter.assignment.Case;
import arbiter.intake.Intake;
import arbiter.intake.Item;
import arbiter.intake.NotGradable;
import arbiter.judge.Answers;
import arbiter.judge.Finding;
import arbiter.judge.Judge;
import arbiter.report.Style;
import arbiter.report.TextReport;
import arbiter.result.Outcome;
import arbiter.rules.Geometry;
import arbiter.support.Bundle;
import arbiter.support.Encoding;
import arbiter.support.Language;
import arbiter.support.Scratch;
import arbiter.worker.PrivateFiles;
import arbiter.worker.StudentClasses;
import arbiter.worker.standin.Audience;
import arbiter.worker.standin.Effect;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;

/** A kit's cases as Jupiter tests. They run the student's code in this JVM, so that breakpoints work. */
public final class KitTests {
    private final Assignment assignment;
    private final Intake.Prepared project;
    private final StudentClasses classes;
    private final PrivateFiles files;
    private final Answers answers = new Answers();

    /** The classes are compiled and given stand-ins as for grading. Their folders last until the JVM exits. */
    private KitTests(Assignment assignment, ClassLoader ide) throws NotGradable {
        this.assignment = assignment;
        Path home = new Scratch().path();
        project = Intake.prepare(
                List.of(Item.of(Path.of("."))), assignment.wanted(Bundle.location(), Encoding.DETECTED), home);
        ClassLoader apiAlone = new ClassLoader(ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                if (!name.matches("arbiter\\.(api|worker)\\..*")) {
                    throw new ClassNotFoundException(name);
                }
                return ide.loadClass(name);
            }
        };
        try {
            classes = new StudentClasses(
                    project.program().gameClass(),
                    project.program().classPath().stream().map(Path::toFile).toList(),
                    apiAlone);
            files = new PrivateFiles(home.toFile(), new Scratch().path().toFile(), false);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        classes.isolate(true);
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
        Finding finding =
                answers.best(declined -> Optional.of(once(one, declined))).orElseThrow();
        Assumptions.assumeTrue(
                finding.outcome() != Outcome.NOT_ATTEMPTED, finding.result().message());
        if (finding.outcome() != Outcome.PASSED) {
            Assertions.fail(one.id() + ": "
                    + new TextReport(board, Language.ofSystem(), Style.PLAIN).failure(finding.result()));
        }
    }

    private Answers.Tried once(Case one, Set<String> declined) {
        List<String> questions = new CopyOnWriteArrayList<>();
        Audience.startCase(
                declined, (effect, place) -> questions.addAll(effect == Effect.QUESTION ? List.of(place) : List.of()));
        ClassLoader outer = Thread.currentThread().getContextClassLoader();
        try {
            if (files.restoreIfWritten() || !declined.equals(answers.declined())) {
                classes.spoil();
            }
            return new Answers.Tried(
                    Judge.inProcess(one, classes, assignment.reference().geometry(), project.sources()), questions);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            Thread.currentThread().setContextClassLoader(outer);
        }
    }
}
