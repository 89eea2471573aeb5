package arbiter.grading;

import arbiter.assignment.Assignment;
import arbiter.assignment.Case;
import arbiter.assignment.Script;
import arbiter.diagnosis.Diagnostician;
import arbiter.grading.judge.Answers;
import arbiter.grading.judge.Finding;
import arbiter.grading.judge.Judge;
import arbiter.sandbox.Attempt;
import arbiter.sandbox.Session;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import arbiter.sandbox.protocol.Request;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Runs the cases that diagnosis makes up. It gives up at the first trouble, and after the time of four cases. */
final class ExampleProbe implements Diagnostician.Probe {
    private final Session session;
    private final Duration limit;
    private final boolean hasHidden;
    private final Answers answers = new Answers();
    private Duration left;
    private Duration surveyLeft;
    private boolean fresh;

    ExampleProbe(Session session, Assignment assignment, boolean hasTime) {
        this.session = session;
        limit = assignment.limits().perCase();
        hasHidden = assignment.cases().stream().anyMatch(Case::hidden);
        left = hasTime ? limit.multipliedBy(4) : Duration.ZERO;
        surveyLeft = left.multipliedBy(2);
    }

    @Override
    public Optional<Finding> run(Case one, Request.Mode mode) {
        return answers.best(declined -> {
            session.decline(declined);
            return once(one, mode);
        });
    }

    @Override
    public void hiddenFollows() {
        fresh = false;
    }

    private Optional<Answers.Tried> once(Case one, Request.Mode mode) {
        if (left.isNegative() || left.isZero()) {
            return Optional.empty();
        }
        Attempt attempt = session.run(mode, one.script().orElseThrow().sent(), limit);
        left = attempt.spentTheWorker() ? Duration.ZERO : left.minus(attempt.used());
        Finding found = Judge.decide(one, attempt.replies(), attempt.stop());
        if (mode == Request.Mode.ALONE
                && hasHidden
                && !fresh
                && one.id().equals(Diagnostician.EXAMPLE)
                && quotesTheProgram(found)) {
            // This worker has seen the hidden cases, and the student will read what it says.
            session.reset();
            fresh = true;
            return once(one, mode);
        }
        return Optional.of(new Answers.Tried(found, attempt.questions()));
    }

    /** A move that is accepted, or refused with one of the API's names, gives the program no room to write. */
    private static boolean quotesTheProgram(Finding found) {
        return found.deviation()
                .map(Script.Deviation::actual)
                .filter(reply -> !(reply instanceof Reply.Done
                        || reply instanceof Reply.Standing
                        || reply instanceof Reply.Flag
                        || (reply instanceof Reply.Refused refused && refused.line() == Reply.Refused.NO_LINE)))
                .isPresent();
    }

    /** A survey has time of its own. */
    @Override
    public List<Reply> ask(List<Call> calls) {
        return ask(Request.Mode.ALONE, calls);
    }

    /** On classes that are not loaded afresh. */
    List<Reply> askQuickly(List<Call> calls) {
        return ask(Request.Mode.SHARED, calls);
    }

    private List<Reply> ask(Request.Mode mode, List<Call> calls) {
        if (surveyLeft.compareTo(limit) < 0) {
            return List.of();
        }
        session.decline(answers.declined());
        Attempt attempt = session.run(mode, calls, Collections.min(List.of(surveyLeft, limit.multipliedBy(2))));
        surveyLeft = surveyLeft.minus(attempt.used());
        return attempt.replies();
    }
}
