package arbiter.grading.judge;

import arbiter.assignment.Assignment;
import arbiter.assignment.Case;
import arbiter.assignment.Procedure;
import arbiter.grading.score.Outcome;
import arbiter.io.Message;
import arbiter.sandbox.Session;
import arbiter.sandbox.protocol.Effect;
import arbiter.submission.intake.SourceFile;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * Runs one submission's cases so that a fault costs only the cases in which it happens.
 *
 * <p>Cases first run back to back on shared classes, which is fast. A case that fails there is run again on freshly
 * loaded classes, and only that run counts, so static fields cannot fail it. Once a worker has stopped, the rest go to
 * {@link RunAfterTimeout}. Visible cases come before hidden ones.
 */
public final class Examiner {
    private final Assignment assignment;
    private final List<SourceFile> sources;
    private final Budget budget;
    private final CaseRunner runner;
    private final Set<Message> notes = new TreeSet<>(Comparator.comparing(Message::english));
    /** How often a timeout on a short try is still tried at the full limit, to tell a loop from a slow start. */
    private int fullTries = 2;

    private boolean shortTriesSuffice = true;
    private boolean cutShort;

    /** @param awaited whether a student waits for the answer, so that a hang which repeats ends the run early */
    public Examiner(Assignment assignment, Session session, List<SourceFile> sources, boolean awaited) {
        this.assignment = assignment;
        this.sources = sources;
        budget = new Budget(assignment.limits().perSubmission(), awaited);
        runner = new CaseRunner(assignment, session, budget, notes);
    }

    /** Runs a case that was made up to follow a failure through. Gives nothing once the time is used up. */
    public Optional<Finding> again(Case one) {
        Duration limit = assignment.limits().of(one);
        Duration first = shortTriesSuffice ? runner.shortTry(limit) : limit;
        if (!budget.allows(first)) {
            cutShort = true;
            return Optional.empty();
        }
        Finding found = runner.alone(one, first);
        if (found.outcome() == Outcome.TIMED_OUT
                && first.compareTo(limit) < 0
                && fullTries-- > 0
                && budget.allows(limit)) {
            found = runner.alone(one, limit);
            shortTriesSuffice = found.outcome() == Outcome.TIMED_OUT;
        }
        return Optional.of(found);
    }

    /** Whether some failure could not be followed through, for lack of time. */
    public boolean wasCutShort() {
        return cutShort;
    }

    /** What the program did that failed no case but that its author should know. */
    public Set<Message> notes() {
        return notes;
    }

    /** Whether the case failed in a way that may come of this machine. */
    public boolean wasObstructed(Finding found) {
        return found.outcome().wrong() && runner.wasObstructed(found.of());
    }

    public boolean sawAWindow() {
        return notes.contains(Message.of("note." + Effect.WINDOW));
    }

    /** Whether there is time left to look further into the failures. */
    public boolean hasTime() {
        return budget.allows(assignment.limits().perCase().multipliedBy(2));
    }

    /** Gives each case's finding exactly once, in no set order. */
    public void run(List<Case> cases, CaseListener listener) {
        cases.stream()
                .filter(one -> one.procedure() instanceof Procedure.Documented)
                .forEach(listener::started);
        DocumentationJudge.decide(cases, sources).forEach(listener::finished);
        List<Case> unsettled = new ArrayList<>();
        for (boolean hidden : List.of(false, true)) {
            List<Case> phase = cases.stream()
                    .filter(one -> one.hidden() == hidden && !(one.procedure() instanceof Procedure.Documented))
                    .toList();
            for (Case one : runner.troubled() ? phase : runner.together(phase, listener)) {
                if (runner.troubled()) {
                    unsettled.add(one);
                } else {
                    listener.started(one);
                    listener.finished(runner.alone(one, assignment.limits().of(one)));
                }
            }
        }
        // Endless loops must not use up the time in which their failures are followed through.
        budget.holdBack(
                assignment.requirements().isEmpty()
                        ? Duration.ZERO
                        : budget.limit().dividedBy(4));
        new RunAfterTimeout(assignment.limits(), assignment.reference().board(), runner, budget)
                .run(unsettled, listener);
        budget.holdBack(Duration.ZERO);
    }
}
