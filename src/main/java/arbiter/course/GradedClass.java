package arbiter.course;

import arbiter.assignment.Assignment;
import arbiter.course.marks.Journal;
import arbiter.grading.score.Result;
import arbiter.io.BadInput;
import arbiter.submission.download.Submitter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** A results folder, opened again to take marks by hand. */
public final class GradedClass {
    private final Assignment assignment;
    private final ResultsFolder folder;
    private final Manifest manifest;
    private final OutputOptions outputs;
    private final Journal journal;

    public GradedClass(Assignment assignment, Path root, Manifest manifest, OutputOptions outputs) {
        this.assignment = assignment;
        this.manifest = manifest;
        this.outputs = outputs;
        folder = new ResultsFolder(root);
        journal = new Journal(root);
    }

    public Assignment assignment() {
        return assignment;
    }

    public ResultsFolder folder() {
        return folder;
    }

    public Journal journal() {
        return journal;
    }

    public OutputOptions outputs() {
        return outputs;
    }

    /** Those of the last finished run, which may be later than the one that was opened. */
    public List<Submitter> submitters() {
        return latest().submissions();
    }

    private Manifest latest() {
        return Manifest.in(folder.root()).orElse(manifest);
    }

    /** The sheets and the journal as they are now. */
    public ClassRecords records() {
        return new ClassRecords(assignment, folder, submitters(), outputs, journal);
    }

    public Result stored(Submitter by) {
        return folder.stored(by.id())
                .filter(result -> Publisher.ranTheCasesOf(assignment, result)
                        || latest().kept().containsKey(by.id()))
                .orElseThrow(
                        () -> new BadInput(
                                folder.result(by.id())
                                        + " is missing, or is of other cases than the assignment has. Run grade again, and then mark."));
    }

    /** Scores every stored result again and writes the class's outputs. A kill at any point leaves the folder usable. */
    public ClassOutcome publish() {
        return folder.locked(() -> {
            Manifest run = Manifest.in(folder.root())
                    .orElseThrow(() ->
                            new BadInput("The last run on " + folder.root() + " did not finish. Run grade again."));
            Publisher publisher = new Publisher(assignment, folder, run.submissions(), outputs);
            for (Submitter one : run.submissions()) {
                Result result = stored(one);
                String kept = run.kept().get(one.id());
                if (kept == null) {
                    publisher.publish(one, result.examination(), result.fingerprint(), Optional.of(result));
                } else {
                    publisher.keep(one, result, kept);
                }
            }
            return publisher.finish(run.share(), run.source(), run.roll(), run.unplaced(), OptionalInt.empty());
        });
    }
}
