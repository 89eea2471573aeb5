package arbiter.assignment.yaml;

import static java.util.Objects.requireNonNull;

import arbiter.assignment.Case;
import arbiter.assignment.Expectation;
import arbiter.assignment.Plan;
import arbiter.assignment.Recorder;
import arbiter.assignment.Reference;
import arbiter.assignment.Requirement;
import arbiter.assignment.Script;
import arbiter.assignment.Task;
import arbiter.assignment.generate.DerivedCases;
import arbiter.assignment.generate.Draft;
import arbiter.assignment.generate.HouseRuleCases;
import arbiter.game.Topic;
import arbiter.game.mistakes.HouseRule;
import arbiter.game.mistakes.KnownGame;
import arbiter.sandbox.protocol.Call;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes a rubric's tasks follow its house rules and its opening. */
final class ChangedGame {
    private static final BigDecimal PARTS_OF_A_TASK = BigDecimal.valueOf(7);

    private final GeneratedCases generated;
    private final KnownGame game;
    private final Reference.Ruled reference;
    private final Reference.Ruled standard;
    private final Requirement.Curve curve;
    private final Node named;
    private final Problems problems;

    ChangedGame(
            GeneratedCases generated,
            Reference.Ruled reference,
            Requirement.Curve curve,
            Node named,
            Problems problems) {
        this.generated = generated;
        this.reference = reference;
        this.curve = curve;
        this.named = named;
        this.problems = problems;
        game = reference.game();
        standard = new Reference.Ruled(game.changed(List.of(), Optional.empty()));
    }

    List<Task> apply(List<Task> tasks) {
        List<Task> leaves = tasks.stream()
                .flatMap(Task::leaves)
                .filter(task -> !task.cases().isEmpty())
                .toList();
        Map<String, List<HouseRule>> hosted = game.houseRules().stream()
                .filter(any -> !leaves.isEmpty())
                .collect(Collectors.groupingBy(rule -> Collections.max(
                                leaves,
                                Comparator.comparing((Task task) -> hasTopic(
                                                task.requirements(), rule.rule().topic()))
                                        .thenComparing(task -> hasTopic(task.requirements(), rule.topic()))
                                        .thenComparingLong(task -> task.cases().stream()
                                                .filter(one -> one.topic().equals(rule.topic()))
                                                .count())
                                        // A rule with a topic of its own goes with play.
                                        .thenComparing(task -> hasTopic(task.requirements(), Topic.TURN))
                                        .thenComparing(Task::points))
                        .id()));
        return tasks.stream().map(task -> apply(task, hosted)).toList();
    }

    private static boolean hasTopic(List<Requirement> requirements, Topic topic) {
        return requirements.stream().anyMatch(wanted -> wanted.topics().contains(topic));
    }

    private Task apply(Task task, Map<String, List<HouseRule>> hosted) {
        if (task.cases().isEmpty()) {
            return task.with(
                    task.cases(),
                    task.parts().stream().map(part -> apply(part, hosted)).toList(),
                    task.requirements());
        }
        GeneratedCases.Owner owner = new GeneratedCases.Owner(
                task.cases().get(0).task(), task.cases().get(0).part(), named);
        List<Case> cases = new ArrayList<>();
        Map<Topic, String> lost = new HashMap<>();
        for (Case one : task.cases()) {
            adapted(one).ifPresentOrElse(cases::add, () -> {
                problems.leaveOut(named, "the case " + one.id() + " is left out: it tests the standard game");
                lost.putIfAbsent(
                        task.requirements().stream()
                                .filter(wanted -> wanted.id().equals(one.requirement()))
                                .flatMap(wanted -> wanted.topics().stream())
                                .findFirst()
                                .orElse(one.topic()),
                        one.requirement());
            });
        }
        Reference.Ruled withoutHouseRules = new Reference.Ruled(game.changed(List.of(), game.start()));
        Optional.ofNullable(lost.get(Topic.SETUP))
                .ifPresent(requirement ->
                        generated.ofTheOpening(owner).forEach(one -> cases.add(one.speakingFor(requirement))));
        // Derived cases on files and errors could test what this handout leaves open, so they only fill a gap.
        lost.entrySet()
                .removeIf(
                        gap -> cases.stream().anyMatch(one -> one.requirement().equals(gap.getValue())));
        for (DerivedCases.Kind kind : lost.isEmpty() ? List.<DerivedCases.Kind>of() : DerivedCases.Kind.distinct()) {
            Function<Draft, Topic> gap = draft -> Stream.concat(
                            Stream.of(draft.topic()),
                            draft.otherTopics().stream().limit(1))
                    .filter(lost::containsKey)
                    .findFirst()
                    .orElse(Topic.NONE);
            generated.of(kind, owner, draft -> lost.containsKey(gap.apply(draft)), gap).stream()
                    .filter(one -> same(one.script().orElseThrow().plan(), withoutHouseRules))
                    .forEach(one -> cases.add(one.speakingFor(requireNonNull(lost.get(one.topic())))));
        }
        List<HouseRule> rules = hosted.getOrDefault(task.id(), List.of());
        List<Requirement> requirements = task.requirements().isEmpty() ? List.of() : withRequirements(task, rules);
        BigDecimal weight = cases.stream()
                .map(Case::weight)
                .reduce(BigDecimal.ZERO, BigDecimal::add)
                .divide(PARTS_OF_A_TASK.subtract(BigDecimal.ONE), MathContext.DECIMAL64);
        for (HouseRule rule : rules) {
            List<Case> own = generated.of(rule, owner);
            if (own.isEmpty()) {
                problems.add(
                        named, "random play never comes to a move that the house rule '" + rule.name() + "' changes");
            }
            own.forEach(one -> cases.add(requirements.stream()
                    .filter(wanted -> wanted.topics().contains(rule.rule().topic()))
                    .findFirst()
                    .map(wanted -> one.speakingFor(wanted.id()))
                    .orElseGet(() -> one.weighing(weight.divide(BigDecimal.valueOf(own.size()), 2, RoundingMode.UP)
                            .max(new BigDecimal("0.01"))))));
        }
        // A house rule can leave a requirement nothing to ask, as en passant without the long move.
        List<Requirement> asked = requirements.stream()
                .filter(wanted ->
                        cases.stream().anyMatch(one -> one.requirement().equals(wanted.id())))
                .toList();
        requirements.stream()
                .filter(wanted -> !asked.contains(wanted))
                .forEach(idle -> problems.leaveOut(
                        named, "the requirement " + idle.id() + " is left out: the house rules leave it no case"));
        return task.with(
                cases,
                List.of(),
                asked.size() == requirements.size() ? requirements : Requirement.sharing(task.points(), asked));
    }

    /** A house rule that the task does not list takes a seventh of its points, and all of them together at most half. */
    private List<Requirement> withRequirements(Task task, List<HouseRule> rules) {
        List<Requirement> added = rules.stream()
                .filter(rule -> !hasTopic(task.requirements(), rule.rule().topic()))
                .map(rule -> new Requirement(
                        rule.name(),
                        HouseRuleCases.title(rule),
                        BigDecimal.ONE,
                        List.of(rule.rule().topic()),
                        curve))
                .toList();
        BigDecimal taken = task.points()
                .multiply(BigDecimal.valueOf(Math.min(added.size(), 3.5)))
                .divide(PARTS_OF_A_TASK, 2, RoundingMode.HALF_UP);
        return added.isEmpty()
                ? task.requirements()
                : Stream.concat(
                                Requirement.sharing(task.points().subtract(taken), task.requirements()).stream(),
                                Requirement.sharing(taken, added).stream())
                        .toList();
    }

    /** A written case stays if the changes leave its answers alone, or if it was written for them. */
    private Optional<Case> adapted(Case one) {
        Plan plan = one.script().map(Script::plan).orElse(null);
        if (plan == null
                || one.generated()
                || !Recorder.record(standard, plan).objections().isEmpty()) {
            return Optional.of(one);
        }
        boolean onlyLooks = one.script().orElseThrow().calls().stream()
                .allMatch(call -> call.op().reads() || call.op() == Call.Op.START);
        Plan kept = game.start().isPresent() && plan.board().isEmpty() && !onlyLooks
                ? plan.from(game.rules().files().write(standard.game().rules().opening()))
                : plan;
        return Optional.of(one)
                .filter(any -> same(kept, standard))
                .map(any -> one.with(Recorder.record(reference, kept).script()));
    }

    private boolean same(Plan plan, Reference.Ruled other) {
        Function<Recorder.Recording, String> answers = recording -> recording.objections() + " "
                + recording.script().steps().stream()
                        .map(step -> step.expected() instanceof Expectation.OneOf
                                ? ""
                                : step.expected().toString())
                        .toList();
        return answers.apply(Recorder.record(reference, plan)).equals(answers.apply(Recorder.record(other, plan)));
    }
}
