package arbiter.grading.junit;

import arbiter.assignment.Assignment;
import arbiter.assignment.Case;
import arbiter.assignment.yaml.Rubrics;
import arbiter.grading.judge.Answers;
import arbiter.grading.judge.CaseListener;
import arbiter.grading.judge.Finding;
import arbiter.grading.judge.Judge;
import arbiter.io.Bundle;
import arbiter.io.Encoding;
import arbiter.io.Language;
import arbiter.io.Scratch;
import arbiter.report.Style;
import arbiter.report.TextReport;
import arbiter.sandbox.Program;
import arbiter.sandbox.protocol.Effect;
import arbiter.sandbox.worker.PrivateFiles;
import arbiter.sandbox.worker.StudentClasses;
import arbiter.sandbox.worker.standin.Audience;
import arbiter.submission.intake.Intake;
import arbiter.submission.intake.Item;
import arbiter.submission.intake.NotGradable;
import arbiter.submission.intake.SourceFile;
import arbiter.submission.intake.StepCompiler;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** Runs a project's cases in this JVM, so that breakpoints work. The classes are compiled and given stand-ins as for grading. */
public final class LocalSuite implements CaseSuite {
    /** The project, ready to run. Its folders last until the JVM exits. */
    private record Loaded(
            Assignment assignment, List<SourceFile> sources, StudentClasses classes, PrivateFiles files) {}

    private final Assignment assignment;
    private final Path project;
    private final Answers answers = new Answers();
    private @Nullable Loaded loaded;

    /** @param only a case's id or title, or empty for all */
    public LocalSuite(Path rubric, Path project, String only) {
        Assignment all = Rubrics.load(rubric);
        assignment = only.isEmpty() ? all : all.only(List.of(only));
        this.project = project;
    }

    @Override
    public Assignment assignment() {
        return assignment;
    }

    @Override
    public void run(List<Case> cases, CaseListener listener) throws NotGradable {
        load();
        for (Case one : cases) {
            listener.started(one);
            listener.finished(run(one));
        }
    }

    /** Fails at once for a project on which no case could run. */
    public void compile() throws NotGradable {
        load();
    }

    public Finding run(Case one) throws NotGradable {
        Loaded program = load();
        Case ready = program.assignment().only(List.of(one.id())).cases().get(0);
        return answers.best(declined -> Optional.of(once(program, ready, declined)))
                .orElseThrow();
    }

    @Override
    public String describe(Finding finding) {
        return finding.of().id() + ": "
                + new TextReport(assignment.reference().board(), Language.ofSystem(), Style.PLAIN)
                        .failure(finding.result());
    }

    private Loaded load() throws NotGradable {
        if (loaded == null) {
            Path home = new Scratch().path();
            Intake.Prepared prepared = Intake.prepare(
                    List.of(Item.of(project)),
                    Intake.Wanted.of(assignment, Bundle.location(), Encoding.DETECTED),
                    home);
            Program program = prepared.program();
            try {
                List<File> classPath =
                        program.classPath().stream().map(Path::toFile).toList();
                PrivateFiles files =
                        new PrivateFiles(home.toFile(), new Scratch().path().toFile(), false, classPath);
                StudentClasses classes =
                        new StudentClasses(program.gameClass(), files.privately(classPath), asInAWorker());
                classes.isolate(true);
                loaded = new Loaded(
                        StepCompiler.compile(assignment, program, Bundle.location()),
                        prepared.sources(),
                        classes,
                        files);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return loaded;
    }

    /** A loader that has the API and the stand-ins, and neither the reference nor the IDE's own build of the project. */
    private static ClassLoader asInAWorker() {
        return new ClassLoader(ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                if (!name.matches("arbiter\\.(api|adapter|sandbox\\.(protocol|worker))\\..*")) {
                    throw new ClassNotFoundException(name);
                }
                return LocalSuite.class.getClassLoader().loadClass(name);
            }
        };
    }

    private Answers.Tried once(Loaded program, Case one, Set<String> declined) {
        List<String> questions = new CopyOnWriteArrayList<>();
        Audience.startCase(
                declined, (effect, place) -> questions.addAll(effect == Effect.QUESTION ? List.of(place) : List.of()));
        ClassLoader outer = Thread.currentThread().getContextClassLoader();
        try {
            if (program.files().restoreIfWritten() || !declined.equals(answers.declined())) {
                program.classes().spoil();
            }
            return new Answers.Tried(Judge.inProcess(one, program.classes(), program.sources()), questions);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            Thread.currentThread().setContextClassLoader(outer);
        }
    }
}
