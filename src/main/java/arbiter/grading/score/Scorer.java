package arbiter.grading.score;

import arbiter.assignment.Assignment;
import arbiter.assignment.Case;
import arbiter.assignment.Procedure;
import arbiter.assignment.Task;
import arbiter.io.Language;
import arbiter.io.Message;
import arbiter.io.Text;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Turns outcomes into points. Nothing else in Arbiter computes a score. */
public final class Scorer {
    private static final BigDecimal CENT = new BigDecimal("0.01");

    private final Assignment assignment;
    private final Map<String, BigDecimal> shares = new HashMap<>();

    public Scorer(Assignment assignment) {
        this.assignment = assignment;
        for (Task task : assignment.leaves().toList()) {
            share(
                    task.points(),
                    task.cases().stream()
                            .filter(one -> one.requirement().isEmpty())
                            .toList());
            task.requirements()
                    .forEach(wanted -> share(
                            wanted.points(),
                            task.cases().stream()
                                    .filter(one -> one.requirement().equals(wanted.id()))
                                    .toList()));
        }
    }

    private void share(BigDecimal points, List<Case> cases) {
        BigDecimal all = weight(cases);
        cases.forEach(one ->
                shares.put(one.id(), plain(points.multiply(one.weight()).divide(all, 3, RoundingMode.HALF_UP))));
    }

    public Result score(String submission, Examination found) {
        return score(submission, found, Adjustments.NONE, "");
    }

    public Result score(String submission, Examination found, Adjustments adjustments, String fingerprint) {
        boolean scored = found.verdict() != Verdict.GRADER_ERROR;
        List<TaskScore> tasks = tasks(found.cases(), adjustments.marks(), scored);
        List<Message> unmarked = unmarked(tasks, adjustments.marks());
        Message hold = !scored ? found.reason() : adjustments.released() ? Message.none() : found.hold();
        Message waiting = !unmarked.isEmpty()
                ? Message.of("state.unmarked", Message.join("list", unmarked))
                : adjustments.unsettled() ? Message.of("state.unsettled") : Message.none();
        State state = !hold.isEmpty() || !scored ? State.HELD : waiting.isEmpty() ? State.FINAL : State.PROVISIONAL;
        Late late = adjustments.late();
        return new Result(
                Result.FORMAT,
                submission,
                adjustments.name(),
                assignment.title(),
                found.verdict(),
                found.reason().isEmpty() ? null : found.reason(),
                scored ? total(tasks, late.percent(), adjustments.added()) : null,
                plain(assignment.max()),
                state,
                state == State.PROVISIONAL ? waiting : hold,
                found.hold().isEmpty() ? null : found.hold(),
                adjustments.commit(),
                late.due(),
                late.submitted(),
                plain(late.percent()),
                plain(adjustments.added()),
                adjustments.comment(),
                adjustments.remarks(),
                found.sandbox(),
                found.flags(),
                found.doubts(),
                found.notes(),
                tasks,
                priced(found),
                found.cases().stream()
                        .map(one -> one.worth(
                                shares.getOrDefault(one.id(), BigDecimal.ZERO),
                                assignment.voided().contains(one.id())))
                        .toList(),
                fingerprint);
    }

    /** A team's result as one member's: the same tasks and cards, under another name, lateness and adjustment. */
    public static Result rescored(Result team, Adjustments own) {
        Late late = own.late();
        return new Result(
                team.format(),
                team.submission(),
                own.name(),
                team.assignment(),
                team.verdict(),
                team.reason(),
                team.score() == null ? null : total(team.tasks(), late.percent(), own.added()),
                team.max(),
                team.state(),
                team.stateReason(),
                team.hold(),
                team.commit(),
                late.due(),
                late.submitted(),
                plain(late.percent()),
                plain(own.added()),
                team.comment(),
                own.remarks(),
                team.sandbox(),
                team.flags(),
                team.doubts(),
                team.notes(),
                team.tasks(),
                team.diagnoses(),
                team.cases(),
                team.fingerprint());
    }

    /** The titles of the tasks and parts that wait for a mark by hand. A mark for a whole task stands for its parts'. */
    private static List<Message> unmarked(List<TaskScore> tasks, Map<String, BigDecimal> marks) {
        return tasks.stream()
                .filter(task -> !marks.containsKey(task.id()))
                .flatMap(TaskScore::leaves)
                .filter(task -> task.score() == null && !task.hidden())
                .map(task -> Language.translated(task.title()))
                .toList();
    }

    /** What these results earn. */
    public BigDecimal total(List<CaseResult> cases) {
        return sum(tasks(cases, Map.of(), true));
    }

    /** Each task and part, with what these results earn in it. */
    public List<TaskScore> tasks(List<CaseResult> cases) {
        return tasks(cases, Map.of(), true);
    }

    private List<TaskScore> tasks(List<CaseResult> cases, Map<String, BigDecimal> marks, boolean scored) {
        Map<String, CaseResult> results = byId(cases);
        RequirementLosses losses = new RequirementLosses(assignment, results);
        return assignment.tasks().stream()
                .map(task -> score(task, results, losses, marks, scored))
                .toList();
    }

    /** Each costs what its cases return once they pass, after those before it. So the costs add up to what was lost. */
    private List<Diagnosis> priced(Examination found) {
        Set<String> mended = new HashSet<>();
        List<Diagnosis> priced = new ArrayList<>();
        BigDecimal before = found.diagnoses().isEmpty() ? BigDecimal.ZERO : total(found.cases());
        Map<String, CaseResult> waiting = blockedByTheirCards(found);
        for (Diagnosis diagnosis : found.diagnoses()) {
            mended.addAll(diagnosis.cases());
            BigDecimal after =
                    total(afterMending(mended, new HashMap<>(waiting))).max(before);
            priced.add(diagnosis.costing(plain(after.subtract(before))));
            before = after;
        }
        return priced;
    }

    /** A case on the card of an unwritten method waits for that method, once the fault that stopped it sooner is mended. */
    private static Map<String, CaseResult> blockedByTheirCards(Examination found) {
        Map<String, CaseResult> results = byId(found.cases());
        for (Diagnosis card : found.diagnoses()) {
            List<CaseResult> cases = card.cases().stream()
                    .map(results::get)
                    .filter(Objects::nonNull)
                    .toList();
            cases.stream()
                    .filter(one -> card.kind() == Diagnosis.Kind.NOT_WRITTEN && one.failsByItself())
                    .findFirst()
                    .ifPresent(cause -> cases.stream()
                            .filter(one -> one.blockedBy() != null)
                            .forEach(one -> results.put(one.id(), one.waitingFor(cause))));
        }
        return results;
    }

    /**
     * A case that was only blocked does not show its rule to work, while another card's cases fail that rule. It goes on failing
     * where such a card leaves nothing of its requirement working. A machine's lucky move does not count as working.
     */
    private List<CaseResult> afterMending(Set<String> ids, Map<String, CaseResult> results) {
        Set<String> brokenRules = new HashSet<>();
        Set<String> broken = new HashSet<>();
        Set<String> working = new HashSet<>();
        for (Case one : assignment.cases()) {
            CaseResult result = results.get(one.id());
            if (result == null || !counts(one)) {
                continue;
            }
            if (!ids.contains(one.id()) && result.failsByItself()) {
                brokenRules.add(one.rule());
                broken.add(one.requirement());
            }
            if (!one.topic().isStrength()
                    && (result.works() != null || (ids.contains(one.id()) && result.failsByItself()))) {
                working.add(one.requirement());
            }
        }
        broken.removeAll(working);
        for (Case one : assignment.cases()) {
            if (ids.contains(one.id())) {
                results.computeIfPresent(
                        one.id(),
                        (any, result) -> result.blockedBy() != null
                                        && result.works() == null
                                        && broken.contains(one.requirement())
                                ? CaseResult.of(one, Outcome.FAILED, Message.none(), null)
                                : result.mended(result.blockedBy() == null || !brokenRules.contains(one.rule())));
            }
        }
        return List.copyOf(results.values());
    }

    /** What a program with these outcomes loses, beside one with the model's. */
    public BigDecimal cost(List<CaseResult> model, List<CaseResult> outcomes) {
        return total(model).subtract(total(outcomes));
    }

    /** The most that the cases alone can give. */
    public BigDecimal automatic() {
        return total(assignment.cases().stream()
                .map(one -> CaseResult.of(one, Outcome.PASSED, Message.none(), null))
                .toList());
    }

    /** A score as a part of what the cases alone can give, from 0 to 1. */
    public BigDecimal fraction(BigDecimal score) {
        return automatic().signum() == 0 ? BigDecimal.ONE : score.divide(automatic(), 6, RoundingMode.DOWN);
    }

    /** One case's points, for a platform that lists them. */
    public static BigDecimal earned(CaseResult one) {
        return one.outcome() == Outcome.PASSED ? one.points() : BigDecimal.ZERO;
    }

    private static Map<String, CaseResult> byId(List<CaseResult> cases) {
        return cases.stream().collect(Collectors.toMap(CaseResult::id, one -> one));
    }

    private static List<Case> passed(Task task, Map<String, CaseResult> results) {
        return task.cases().stream()
                .filter(one -> has(results, one, Outcome.PASSED))
                .toList();
    }

    private static boolean has(Map<String, CaseResult> results, Case one, Outcome outcome) {
        CaseResult result = results.get(one.id());
        return result != null && result.outcome() == outcome;
    }

    /** The sum of the tasks, less a percentage for lateness, with an instructor's adjustment, and never below nought. */
    private static BigDecimal total(List<TaskScore> tasks, BigDecimal latePercent, BigDecimal adjustment) {
        BigDecimal sum = sum(tasks);
        return plain(sum.subtract(sum.multiply(latePercent).movePointLeft(2).setScale(2, RoundingMode.HALF_DOWN))
                .add(adjustment)
                .max(BigDecimal.ZERO));
    }

    static BigDecimal sum(List<TaskScore> tasks) {
        return plain(
                tasks.stream().map(TaskScore::score).filter(Objects::nonNull).reduce(BigDecimal.ZERO, BigDecimal::add));
    }

    private TaskScore score(
            Task task,
            Map<String, CaseResult> results,
            RequirementLosses losses,
            Map<String, BigDecimal> marks,
            boolean scored) {
        List<TaskScore> parts = task.parts().stream()
                .map(part -> score(part, results, losses, marks, scored))
                .toList();
        List<Case> passed = passed(task, results);
        List<TaskScore.Earned> requirements = task.requirements().stream()
                .map(wanted -> new TaskScore.Earned(
                        wanted.id(),
                        wanted.title(),
                        losses.of(wanted)
                                .filter(any -> scored)
                                .map(loss -> plain(wanted.points().subtract(loss.points())))
                                .orElse(null),
                        plain(wanted.points())))
                .toList();
        boolean noSource = task.cases().stream()
                .anyMatch(one ->
                        one.procedure() instanceof Procedure.Documented && has(results, one, Outcome.NOT_ATTEMPTED));
        BigDecimal score;
        if (!scored) {
            score = null;
        } else if (!parts.isEmpty() && !marks.containsKey(task.id())) {
            score = parts.stream().allMatch(part -> part.score() == null)
                    ? null
                    : sum(parts).min(task.points());
        } else if (marks.containsKey(task.id()) || task.cases().isEmpty() || noSource) {
            score = marks.get(task.id());
        } else {
            score = requirements.isEmpty()
                    ? earned(task, passed)
                    : requirements.stream()
                            .map(TaskScore.Earned::score)
                            .filter(Objects::nonNull)
                            .reduce(BigDecimal.ZERO, BigDecimal::add);
        }
        return new TaskScore(
                task.id(),
                task.title(),
                score == null ? null : plain(score),
                plain(task.points()),
                passed.size() + parts.stream().mapToInt(TaskScore::passed).sum(),
                task.cases().size() + parts.stream().mapToInt(TaskScore::cases).sum(),
                task.leaves().allMatch(Task::hidden),
                parts,
                requirements);
    }

    private boolean counts(Case one) {
        return !assignment.voided().contains(one.id());
    }

    /** The better of the scores with and without the void cases, so that voiding lowers no mark. */
    private BigDecimal earned(Task task, List<Case> passed) {
        return earned(task.points(), task.cases(), passed)
                .max(earned(
                        task.points(),
                        task.cases().stream().filter(this::counts).toList(),
                        passed.stream().filter(this::counts).toList()));
    }

    /** Rounded once, to two decimals, and never up to full marks while a case fails. */
    private static BigDecimal earned(BigDecimal points, List<Case> all, List<Case> passed) {
        if (passed.size() == all.size()) {
            return points;
        }
        BigDecimal share = points.multiply(weight(passed)).divide(weight(all), 2, RoundingMode.HALF_UP);
        return share.min(points.subtract(CENT)).max(BigDecimal.ZERO);
    }

    private static BigDecimal weight(List<Case> cases) {
        return cases.stream().map(Case::weight).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    /** The form that survives a trip through JSON: no trailing zeros and no exponent. */
    private static BigDecimal plain(BigDecimal number) {
        return new BigDecimal(Text.number(number));
    }
}
