package arbiter.grading.judge;

import static java.util.Objects.requireNonNull;

import arbiter.assignment.Case;
import arbiter.assignment.Limits;
import arbiter.grading.score.Outcome;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finishes a submission whose worker has stopped, so that a loop in one rule cannot use up the time of the others. Every
 * case gets a short try, with topics that have timed out going last. Those that need longer then get their full limit,
 * for as long as the submission's time lasts.
 */
final class RunAfterTimeout {
    private final Limits limits;
    private final CaseRunner runner;
    private final Budget budget;
    private final Map<String, Integer> timeouts = new HashMap<>();

    RunAfterTimeout(Limits limits, CaseRunner runner, Budget budget) {
        this.limits = limits;
        this.runner = runner;
        this.budget = budget;
    }

    void run(List<Case> cases, CaseListener listener) {
        Map<String, Finding> cutShort = new HashMap<>();
        List<Case> slow = new ArrayList<>();
        for (List<Case> left = new ArrayList<>(cases); !left.isEmpty(); ) {
            Case one = takeNext(left);
            listener.started(one);
            Duration limit = runner.shortTry(limits.of(one));
            Finding finding =
                    budget.exhausted() ? Finding.failed(one, new Failure.NotRun(budget.limit())) : settle(one, limit);
            if (finding.outcome() == Outcome.TIMED_OUT && limit.compareTo(limits.of(one)) < 0) {
                slow.add(one);
                cutShort.put(one.id(), finding);
            } else {
                listener.finished(finding);
            }
        }
        while (!slow.isEmpty()) {
            Case one = takeNext(slow);
            listener.finished(
                    budget.allows(limits.of(one))
                            ? settle(one, limits.of(one))
                            : requireNonNull(cutShort.get(one.id())));
        }
    }

    private Case takeNext(List<Case> cases) {
        Case next = Collections.min(
                cases,
                Comparator.comparingInt((Case one) -> timeouts.getOrDefault(group(one), 0))
                        .thenComparing(Case::hidden));
        cases.removeIf(one -> one.id().equals(next.id()));
        return next;
    }

    private static String group(Case one) {
        return one.task() + "/" + one.part() + "/" + one.topic();
    }

    private Finding settle(Case one, Duration limit) {
        Finding finding = runner.alone(one, limit);
        timeouts.merge(group(one), finding.outcome() == Outcome.TIMED_OUT ? 1 : 0, Integer::sum);
        return finding;
    }
}
