package arbiter.bench.fairness;

import arbiter.assignment.Assignment;
import arbiter.grading.ledger.LedgerKeeper;
import arbiter.grading.score.CaseResult;
import arbiter.grading.score.Outcome;
import arbiter.grading.score.Scorer;
import arbiter.grading.score.TaskScore;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Marks programs on one assignment. It is the benchmark's only way into the grading core. */
final class Marker {
    private final Assignment assignment;
    private final LedgerKeeper core;
    private final Scorer scorer;

    Marker(Assignment assignment) {
        this.assignment = assignment;
        core = new LedgerKeeper(assignment);
        scorer = new Scorer(assignment);
    }

    Marks mark(Supplier<?> program) {
        List<CaseResult> results = core.inProcess(program).results();
        Map<String, BigDecimal> losses = losses(results);
        List<CaseResult> notPassed = results.stream()
                .filter(result -> result.outcome() != Outcome.PASSED)
                .toList();
        return new Marks(
                scorer.total(results),
                losses,
                notPassed,
                Honesty.wronglyPassed(assignment, results, program),
                Honesty.unexplained(losses.keySet(), notPassed));
    }

    private Map<String, BigDecimal> losses(List<CaseResult> results) {
        Map<String, BigDecimal> losses = new LinkedHashMap<>();
        for (TaskScore task :
                scorer.tasks(results).stream().flatMap(TaskScore::leaves).toList()) {
            if (task.requirements().isEmpty()) {
                addLoss(losses, task.id(), task.score(), task.max());
            }
            for (TaskScore.Earned requirement : task.requirements()) {
                addLoss(losses, requirement.id(), requirement.score(), requirement.max());
            }
        }
        return losses;
    }

    /** @param score null where marks are given by hand, or the cases were left out */
    private static void addLoss(Map<String, BigDecimal> losses, String id, BigDecimal score, BigDecimal max) {
        if (score != null && score.compareTo(max) < 0) {
            losses.put(id, max.subtract(score));
        }
    }
}
