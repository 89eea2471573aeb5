package arbiter.judge;

import static java.util.Objects.requireNonNull;

import arbiter.assignment.Case;
import arbiter.assignment.Limits;
import arbiter.result.Outcome;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Finishes a submission whose worker has stopped, so that a loop in one rule cannot use up the time of the others. Every
 * case gets a short try, with topics that have timed out going last. Those that need longer then get their full limit,
 * for as long as the submission's time lasts.
 */
final class CarefulRun {
    private final Limits limits;
    private final Trials trials;
    private final Budget budget;
    private final Map<String, Integer> timeouts = new HashMap<>();

    CarefulRun(Limits limits, Trials trials, Budget budget) {
        this.limits = limits;
        this.trials = trials;
        this.budget = budget;
    }

    void run(List<Case> cases, Consumer<Finding> report) {
        Map<String, Finding> cutShort = new HashMap<>();
        List<Case> slow = new ArrayList<>();
        for (List<Case> left = new ArrayList<>(cases); !left.isEmpty(); ) {
            Case one = takeNext(left);
            Duration limit = trials.shortTry(limits.of(one));
            Finding finding = budget.exhausted() ? outOfTime(one) : settle(one, limit);
            if (finding.outcome() == Outcome.TIMED_OUT && limit.compareTo(limits.of(one)) < 0) {
                slow.add(one);
                cutShort.put(one.id(), finding);
            } else {
                report.accept(finding);
            }
        }
        while (!slow.isEmpty()) {
            Case one = takeNext(slow);
            report.accept(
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
        Finding finding = trials.alone(one, limit);
        timeouts.merge(group(one), finding.outcome() == Outcome.TIMED_OUT ? 1 : 0, Integer::sum);
        return finding;
    }

    private Finding outOfTime(Case one) {
        return Finding.plain(
                one,
                Outcome.TIMED_OUT,
                "Not run: other cases used up the " + budget.limit().toSeconds() + " s that a submission may take.");
    }
}
