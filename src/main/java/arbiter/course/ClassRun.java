package arbiter.course;

import arbiter.course.screens.Screenshots;
import arbiter.grading.Grader;
import arbiter.grading.Proving;
import arbiter.grading.score.Diagnosis;
import arbiter.grading.score.Examination;
import arbiter.grading.score.Result;
import arbiter.grading.score.Verdict;
import arbiter.io.Message;
import arbiter.sandbox.Isolation;
import arbiter.submission.download.Download;
import arbiter.submission.download.Submission;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;

/** Grades a share of a class into a results folder, running only what has changed since the folder was last written. */
public final class ClassRun {
    /**
     * How to run.
     *
     * @param source the assignment's name or the rubric's path, for a later merge
     * @param junitXml whether to write JUnit XML for each submission that is run
     * @param screenshots whether to open each one's own window
     * @param locate whether to prove each fault's line
     */
    public record Settings(
            String source,
            Share share,
            int jobs,
            boolean junitXml,
            boolean screenshots,
            boolean locate,
            OutputOptions outputs) {}

    private final Grader grader;
    private final ResultsFolder folder;
    private final Settings settings;
    private final String assignmentPrint;
    private final AtomicInteger graded = new AtomicInteger();

    public ClassRun(Grader grader, Path out, Settings settings) {
        this.grader = grader;
        this.folder = new ResultsFolder(out);
        this.settings = settings;
        assignmentPrint = grader.assignment().fingerprint();
    }

    /** @param progress is told how many are done, and of how many */
    public ClassOutcome run(Download download, BiConsumer<Integer, Integer> progress) {
        List<Submission> mine = settings.share().of(download);
        Publisher publisher = new Publisher(
                grader.assignment(),
                folder,
                mine.stream().map(Submission::by).toList(),
                download.pulled(),
                settings.outputs());
        return folder.locked(() -> {
            publisher.begin(settings.share());
            gradeAll(mine, publisher, progress);
            return publisher.finish(
                    settings.share(),
                    settings.source(),
                    Manifest.roll(download),
                    download.unplaced(),
                    OptionalInt.of(graded.get()));
        });
    }

    private void gradeAll(List<Submission> mine, Publisher publisher, BiConsumer<Integer, Integer> progress) {
        ExecutorService pool = Executors.newFixedThreadPool(settings.jobs());
        try {
            ExecutorCompletionService<Boolean> jobs = new ExecutorCompletionService<>(pool);
            List<Future<Boolean>> all = mine.stream()
                    .map(one -> jobs.submit(() -> grade(one, publisher), true))
                    .toList();
            for (int done = 1; done <= all.size(); done++) {
                jobs.take().get();
                progress.accept(done, all.size());
            }
        } catch (ExecutionException | InterruptedException e) {
            throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e);
        } finally {
            pool.shutdownNow();
        }
    }

    private void grade(Submission submission, Publisher publisher) {
        Optional<Result> stored = folder.stored(submission.id());
        Optional<Result> usable = stored.filter(result -> result.verdict() != Verdict.GRADER_ERROR);
        Optional<Path> xml = Optional.of(folder.root().resolve("junit").resolve(submission.id()))
                .filter(place -> settings.junitXml());
        String print = "";
        Examination found;
        try {
            print = submission.fingerprint(assignmentPrint, settings.outputs().encoding());
            WorkCopy.keep(submission, settings.outputs().encoding(), folder);
            if (settings.screenshots()) {
                new Screenshots(grader)
                        .take(
                                folder.files(submission.id()),
                                WorkCopy.read(folder, submission.id()).work(),
                                folder.screens(submission.id()));
            }
            if (usable.isPresent()
                    && stillHolds(usable.get(), print)
                    && xml.filter(Files::notExists).isEmpty()
                    && !(settings.locate() && hasUnprovedLines(usable.get()))) {
                found = usable.get().examination();
            } else {
                graded.incrementAndGet();
                found = grader.examine(submission.items(), xml, settings.locate() ? Proving.EVERY_CARD : Proving.NONE);
            }
        } catch (UncheckedIOException unreadable) {
            found = Examination.without(
                    Verdict.GRADER_ERROR,
                    Message.of("failure.grader", String.valueOf(unreadable.getMessage())),
                    grader.sandbox().isolation().label());
        }

        if (found.verdict() == Verdict.GRADER_ERROR && usable.isPresent()) {
            publisher.keep(submission.by(), usable.get(), found.reason().english());
        } else {
            publisher.publish(submission.by(), found, print, stored);
        }
    }

    /** A result does not say whether edits were tried, unless one of them proved a line. */
    private static boolean hasUnprovedLines(Result result) {
        return result.diagnoses().stream().anyMatch(one -> one.kind() != Diagnosis.Kind.NOT_WRITTEN)
                && result.diagnoses().stream()
                        .flatMap(one -> one.where().stream())
                        .noneMatch(place -> place.ground() == Diagnosis.Place.Ground.PROVED);
    }

    /** A result from outside the sandbox is not trusted once the sandbox is to hand. */
    private boolean stillHolds(Result result, String print) {
        Isolation now = grader.sandbox().isolation();
        return result.fingerprint().equals(print)
                && !grader.canDoBetterThan(result.examination())
                && (now != Isolation.BUBBLEWRAP || result.sandbox().equals(now.label()));
    }
}
