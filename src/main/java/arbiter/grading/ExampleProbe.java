package arbiter.grading;

import arbiter.assignment.Assignment;
import arbiter.assignment.Case;
import arbiter.diagnosis.Diagnostician;
import arbiter.grading.judge.Answers;
import arbiter.grading.judge.Finding;
import arbiter.grading.judge.Judge;
import arbiter.sandbox.Attempt;
import arbiter.sandbox.Session;
import arbiter.sandbox.protocol.Request;
import java.time.Duration;
import java.util.Optional;

/** Runs the cases that diagnosis makes up. It gives up at the first trouble, and after the time of four cases. */
final class ExampleProbe implements Diagnostician.Probe {
    private final Session session;
    private final Duration limit;

    private final Answers answers = new Answers();
    private Duration left;
    private boolean shrinkingHidden;

    ExampleProbe(Session session, Assignment assignment, boolean hasTime) {
        this.session = session;
        limit = assignment.limits().perCase();

        left = hasTime ? limit.multipliedBy(4) : Duration.ZERO;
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
        shrinkingHidden = true;
    }

    private Optional<Answers.Tried> once(Case one, Request.Mode mode) {
        if (left.isNegative() || left.isZero()) {
            return Optional.empty();
        }
        shrinkingHidden &= mode == Request.Mode.SHARED;
        session.turnTo(shrinkingHidden);
        Attempt attempt = session.run(mode, one.script().orElseThrow().sent(), limit);
        left = attempt.spentTheWorker() ? Duration.ZERO : left.minus(attempt.used());
        return Optional.of(
                new Answers.Tried(Judge.decide(one, attempt.replies(), attempt.stop()), attempt.questions()));
    }
}
