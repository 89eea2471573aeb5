package arbiter.course;

import arbiter.assignment.Assignment;
import arbiter.course.marks.Journal;
import arbiter.grading.score.Result;
import arbiter.io.BadInput;
import arbiter.submission.download.PulledCourse;
import arbiter.submission.download.Submitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;

/** A results folder, opened again to take marks by hand. It goes by the sheets of the latest run on the folder, and by that run's rubric as the file is now. */
public final class GradedClass {
    /**
     * What a finished run graded, and with what.
     *
     * @param source the assignment's name or the rubric's path
     */
    public record Run(
            String source,
            Assignment assignment,
            OutputOptions outputs,
            Manifest manifest,
            Optional<PulledCourse> pulled) {}

    private final ResultsFolder folder;
    private final Journal journal;
    private final Function<String, Assignment> rubrics;
    private Run run;
    private Optional<FileTime> finished;
    private Optional<FileTime> rubricSaved;

    /**
     * @param first the run to start from, with the choices of the command
     * @param rubrics loads an assignment from its source
     */
    public GradedClass(Path root, Function<Manifest, Run> first, Function<String, Assignment> rubrics) {
        this.rubrics = rubrics;
        folder = new ResultsFolder(root);
        journal = new Journal(root);
        finished = finishedAt();
        run = first.apply(Manifest.finished(root));
        rubricSaved = savedAt(run.assignment().rubric());
    }

    /** Nothing while a run is under way, or after it was killed. */
    private Optional<FileTime> finishedAt() {
        return savedAt(folder.root().resolve(Manifest.FILE));
    }

    private static Optional<FileTime> savedAt(Path file) {
        try {
            return Optional.of(Files.getLastModifiedTime(file));
        } catch (IOException absent) {
            return Optional.empty();
        }
    }

    /** The last finished one. */
    public synchronized Run run() {
        Optional<FileTime> now = finishedAt();
        Optional<Manifest> later = now.equals(finished) ? Optional.empty() : Manifest.in(folder.root());
        if (later.isPresent()) {
            Manifest manifest = later.get();
            run = new Run(
                    manifest.source(),
                    rubrics.apply(manifest.source()),
                    manifest.outputs().in(folder.root()),
                    manifest,
                    PulledCourse.in(folder.root()));
            finished = now;
        }
        Optional<FileTime> saved = savedAt(run.assignment().rubric());
        if (later.isEmpty() && saved.isPresent() && !saved.equals(rubricSaved)) {
            run = new Run(run.source(), rubrics.apply(run.source()), run.outputs(), run.manifest(), run.pulled());
        }
        rubricSaved = saved;
        return run;
    }

    public Assignment assignment() {
        return run().assignment();
    }

    public ResultsFolder folder() {
        return folder;
    }

    public Journal journal() {
        return journal;
    }

    public OutputOptions outputs() {
        return run().outputs();
    }

    public List<Submitter> submitters() {
        return run().manifest().submissions();
    }

    /** The sheets and the journal as they are now. */
    public ClassRecords records() {
        Run now = run();
        return new ClassRecords(
                now.assignment(), folder, now.manifest().submissions(), now.pulled(), now.outputs(), journal);
    }

    public Result stored(Submitter by) {
        Run now = run();
        return folder.stored(by.id())
                .filter(result -> Publisher.ranTheCasesOf(now.assignment(), result)
                        || now.manifest().kept().containsKey(by.id()))
                .orElseThrow(
                        () -> new BadInput(
                                finishedAt().isEmpty()
                                        ? unfinished()
                                        : folder.result(by.id())
                                                + " is missing, or is of other cases than the assignment has. Run grade again."));
    }

    private String unfinished() {
        return "A run of grade on " + folder.root() + " has not finished. If it was stopped, start it again.";
    }

    /** Brings the outputs up to date, and does something with them before anything else can change the folder. */
    public <T> T published(Function<ClassOutcome, T> use) {
        return folder.locked(() -> use.apply(publish()));
    }

    /** Nothing while something else is writing to the folder. */
    public Optional<ClassOutcome> publishUnlessBusy() {
        return folder.unlessBusy(this::publish);
    }

    /** Scores every stored result again and writes the class's outputs. A kill at any point leaves the folder usable. */
    private ClassOutcome publish() {
        if (finishedAt().isEmpty()) {
            throw new BadInput(unfinished());
        }
        Run now = run();
        Manifest manifest = now.manifest();
        Publisher publisher =
                new Publisher(now.assignment(), folder, manifest.submissions(), now.pulled(), now.outputs());
        for (Submitter one : manifest.submissions()) {
            Result result = stored(one);
            String kept = manifest.kept().get(one.id());
            if (kept == null) {
                publisher.publish(one, result.examination(), result.fingerprint(), Optional.of(result));
            } else {
                publisher.keep(one, result, kept);
            }
        }
        return publisher.finish(
                manifest.share(), now.source(), manifest.roll(), manifest.unplaced(), OptionalInt.empty());
    }
}
