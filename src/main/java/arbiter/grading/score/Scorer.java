package arbiter.grading.score;

import arbiter.assignment.Assignment;
import arbiter.assignment.Case;
import arbiter.assignment.Procedure;
import arbiter.assignment.Task;
import arbiter.io.Text;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Turns outcomes into points. Nothing else in Arbiter computes a score. */
public final class Scorer {
    private static final BigDecimal CENT = new BigDecimal("0.01");

    private final Assignment assignment;
    private final Map<String, BigDecimal> shares = new HashMap<>();

    public Scorer(Assignment assignment) {
        this.assignment = assignment;
        assignment.leaves().forEach(task -> {
            BigDecimal all = weight(task.cases());
            task.cases()
                    .forEach(one -> shares.put(
                            one.id(),
                            plain(task.points().multiply(one.weight()).divide(all, 3, RoundingMode.HALF_UP))));
        });
    }

    public Result score(String submission, Examination found) {
        return score(submission, found, Adjustments.NONE, "");
    }

    public Result score(String submission, Examination found, Adjustments adjustments, String fingerprint) {
        Map<String, Outcome> outcomes = outcomes(found.cases());
        boolean scored = found.verdict() != Verdict.GRADER_ERROR;
        List<TaskScore> tasks = assignment.tasks().stream()
                .map(task -> score(task, outcomes, adjustments.marks(), scored))
                .toList();
        return new Result(
                Result.FORMAT,
                submission,
                assignment.title(),
                found.verdict(),
                found.reason().isEmpty() ? null : found.reason(),
                scored ? total(tasks, adjustments.latePercent()) : null,
                plain(assignment.max()),
                plain(adjustments.latePercent()),
                adjustments.comment(),
                found.sandbox(),
                found.flags(),
                found.doubts(),
                found.notes(),
                tasks,
                found.diagnoses(),
                found.cases().stream()
                        .map(one -> one.worth(shares.getOrDefault(one.id(), BigDecimal.ZERO)))
                        .toList(),
                fingerprint);
    }

    /** What the cases with these outcomes earn. */
    public BigDecimal total(Map<String, Outcome> outcomes) {
        return total(
                assignment.tasks().stream()
                        .map(task -> score(task, outcomes, Map.of(), true))
                        .toList(),
                BigDecimal.ZERO);
    }

    /** What a program with these outcomes loses, beside one with the model's. */
    public BigDecimal cost(Map<String, Outcome> model, Map<String, Outcome> outcomes) {
        return total(model).subtract(total(outcomes));
    }

    /** The most that the cases alone can give. */
    public BigDecimal automatic() {
        return total(assignment.cases().stream().collect(Collectors.toMap(Case::id, one -> Outcome.PASSED)));
    }

    /** A score as a part of what the cases alone can give, from 0 to 1. */
    public BigDecimal fraction(BigDecimal score) {
        return automatic().signum() == 0 ? BigDecimal.ONE : score.divide(automatic(), 6, RoundingMode.DOWN);
    }

    /** One case's points, for a platform that lists them. */
    public static BigDecimal earned(CaseResult one) {
        return one.outcome() == Outcome.PASSED ? one.points() : BigDecimal.ZERO;
    }

    public static Map<String, Outcome> outcomes(List<CaseResult> cases) {
        return cases.stream().collect(Collectors.toMap(CaseResult::id, CaseResult::outcome));
    }

    /** The sum of the tasks, less a percentage for lateness. */
    public static BigDecimal total(List<TaskScore> tasks, BigDecimal latePercent) {
        BigDecimal sum =
                tasks.stream().map(TaskScore::score).filter(Objects::nonNull).reduce(BigDecimal.ZERO, BigDecimal::add);
        return plain(sum.subtract(sum.multiply(latePercent).movePointLeft(2).setScale(2, RoundingMode.HALF_DOWN)));
    }

    private static TaskScore score(
            Task task, Map<String, Outcome> outcomes, Map<String, BigDecimal> marks, boolean scored) {
        List<TaskScore> parts = task.parts().stream()
                .map(part -> score(part, outcomes, marks, scored))
                .toList();
        List<Case> passed = task.cases().stream()
                .filter(one -> outcomes.get(one.id()) == Outcome.PASSED)
                .toList();
        boolean noSource = task.cases().stream()
                .anyMatch(one -> one.procedure() instanceof Procedure.Documented
                        && outcomes.get(one.id()) == Outcome.NOT_ATTEMPTED);
        BigDecimal score;
        if (!scored) {
            score = null;
        } else if (!parts.isEmpty()) {
            score = parts.stream().allMatch(part -> part.score() == null)
                    ? null
                    : total(parts, BigDecimal.ZERO).min(task.points());
        } else if (marks.containsKey(task.id()) || task.cases().isEmpty() || noSource) {
            score = marks.get(task.id());
        } else {
            score = earned(task, passed);
        }
        return new TaskScore(
                task.id(),
                task.title(),
                score == null ? null : plain(score),
                plain(task.points()),
                passed.size() + parts.stream().mapToInt(TaskScore::passed).sum(),
                task.cases().size() + parts.stream().mapToInt(TaskScore::cases).sum(),
                task.leaves().allMatch(Task::hidden),
                parts);
    }

    /** Rounded once, to two decimals, and never up to full marks while a case fails. */
    private static BigDecimal earned(Task task, List<Case> passed) {
        if (passed.size() == task.cases().size()) {
            return task.points();
        }
        BigDecimal share = task.points().multiply(weight(passed)).divide(weight(task.cases()), 2, RoundingMode.HALF_UP);
        return share.min(task.points().subtract(CENT)).max(BigDecimal.ZERO);
    }

    private static BigDecimal weight(List<Case> cases) {
        return cases.stream().map(Case::weight).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    /** The form that survives a trip through JSON: no trailing zeros and no exponent. */
    private static BigDecimal plain(BigDecimal number) {
        return new BigDecimal(Text.number(number));
    }

    /** The same result for a team member whose lateness is another. */
    public static Result withLateness(Result result, BigDecimal percent) {
        return new Result(
                result.format(),
                result.submission(),
                result.assignment(),
                result.verdict(),
                result.reason(),
                result.score() == null ? null : total(result.tasks(), percent),
                result.max(),
                plain(percent),
                result.comment(),
                result.sandbox(),
                result.flags(),
                result.doubts(),
                result.notes(),
                result.tasks(),
                result.diagnoses(),
                result.cases(),
                result.fingerprint());
    }
}
