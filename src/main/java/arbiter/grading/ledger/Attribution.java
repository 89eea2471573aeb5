package arbiter.grading.ledger;

import static java.util.Objects.requireNonNull;

import arbiter.game.Rule;
import arbiter.game.Topic;
import arbiter.game.rulebook.CommonRules;
import arbiter.game.rulebook.RuleOrder;
import arbiter.game.rulebook.Trait;
import arbiter.sandbox.protocol.Call;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * Gives each wrong answer to one fault. The rules are taken in order, and a failure is its own rule's unless an earlier
 * fault would cause it, or the rule's own cases do not confirm it. So inference can remove a double charge, and never adds a charge for what was not seen to fail.
 */
final class Attribution {
    private static final int RIGHT_FOR_EACH_STRAY = 4;

    private final Evidence evidence;
    private final MoveComparison comparison;
    private final Excuses excuses;
    private final Map<Rule, Fault> faults;
    private final Map<Observation, Fault> blamed = new LinkedHashMap<>();
    private final List<Observation> unconfirmed = new ArrayList<>();

    Attribution(RuleOrder order, Inquiry inquiry, MoveComparison comparison) {

        this.comparison = comparison;
        List<Observation> all = inquiry.all();
        evidence = new Evidence(order, all);
        excuses = new Excuses(evidence, comparison);
        faults = new TreeMap<>(order);

        List<Observation> open = new ArrayList<>(all.stream()
                .filter(seen -> seen.wrong()
                        && !comparison.agrees(seen)
                        && comparison.repeated(seen).isEmpty())
                .toList());
        SharedCauses shared = new SharedCauses(evidence, open, inquiry.board());
        shared.rules().forEach((failure, rule) -> charge(rule, failure));
        Map<Observation, Observation> repeats = shared.repeats();
        open.removeIf(failure -> blamed.containsKey(failure) || repeats.containsKey(failure));
        // An ending is looked for on the side whose turn it is, so such failures wait for the rule of turns.
        PartExperiments experiments = new PartExperiments(inquiry);
        boolean turnSticks = open.stream().anyMatch(seen -> seen.rule().equals(CommonRules.TURN_PASSES));
        List<Observation> waiting = open.stream()
                .filter(seen -> turnSticks
                        && (seen.isOfAPart()
                                ? experiments.keepsTheTurn(seen)
                                : evidence.movesAgain().isEmpty() && seen.keepsTheTurn()))
                .toList();
        open.removeAll(waiting);
        Predicate<Observation> later = seen -> order.compare(seen.rule(), CommonRules.TURN_PASSES) > 0;
        judge(open.stream().filter(later.negate()).toList());
        Optional<Fault> turns = of(CommonRules.TURN_PASSES);
        turns.ifPresentOrElse(fault -> waiting.forEach(failure -> blamed.put(failure, fault)), () -> judge(waiting));
        judge(open.stream().filter(later).toList());
        unconfirmed.forEach(this::settle);
        repeats.forEach((failure, first) -> blamed.put(failure, trace(first)));
        all.stream().filter(Observation::wrong).forEach(this::trace);
    }

    /** Follows a failure that only repeats another to its fault. */
    private Fault trace(Observation failure) {
        if (!blamed.containsKey(failure)) {
            blamed.put(
                    failure, comparison.repeated(failure).map(this::trace).orElseGet(() -> behindAgreement(failure)));
        }
        return of(failure);
    }

    /** In the order of their rules. */
    List<Fault> faults() {
        return List.copyOf(faults.values());
    }

    Optional<Fault> of(Rule rule) {
        return Optional.ofNullable(faults.get(rule));
    }

    /** Whether a wrong answer is the one that the program's own {@code move} gives. */
    boolean agrees(Observation seen) {
        return comparison.agrees(seen);
    }

    /** Whether another method is wrong just as the program's own {@code move} is, or crashes on the same line. */
    boolean repeatsMove(Observation seen) {
        return comparison.agrees(seen)
                || (seen.site().isPresent()
                        && seen.action().op() != Call.Op.MOVE
                        && of(seen).failures().stream()
                                .anyMatch(failure -> failure.judgesMove()
                                        && (failure.site().equals(seen.site())
                                                || Excuses.bothUnwritten(failure, seen))));
    }

    Fault of(Observation failure) {
        return requireNonNull(blamed.get(failure));
    }

    List<Observation> observed(Rule rule) {
        return evidence.of(rule);
    }

    private Fault charge(Rule rule, Observation failure) {
        Fault fault = faults.computeIfAbsent(rule, any -> new Fault(rule, evidence));
        fault.add(failure);
        blamed.put(failure, fault);
        return fault;
    }

    private void judge(List<Observation> failures) {
        for (Rule rule : evidence.byRule().keySet()) {
            judge(
                    rule,
                    failures.stream().filter(seen -> seen.rule().equals(rule)).toList());
        }
    }

    private void judge(Rule rule, List<Observation> failures) {
        List<Observation> own = new ArrayList<>();
        for (Observation failure : failures) {
            excuses.of(failure, faults()).ifPresentOrElse(fault -> blamed.put(failure, fault), () -> own.add(failure));
        }
        if (own.isEmpty()) {
            return;
        }
        List<Observation> right = observed(rule).stream()
                .filter(seen -> !seen.wrong() && own.stream().anyMatch(seen::isLike))
                .toList();
        boolean byLoadedState = comesOfLoadedState(own, right);
        if (!byLoadedState && isUnconfirmed(rule, own, right)) {
            unconfirmed.addAll(own);
            return;
        }
        boolean confined = isConfined(own, right);
        for (Observation failure : own) {
            charge(byLoadedState ? CommonRules.LOADS_STATE : confined ? narrow(failure) : rule, failure);
        }
    }

    /** Whether a rule's moves went wrong only now and then, in cases that were made for others, and by no error that names it. That excuses nothing. */
    private static boolean isUnconfirmed(Rule rule, List<Observation> wrong, List<Observation> right) {
        return !CommonRules.contains(rule)
                && right.size() >= RIGHT_FOR_EACH_STRAY * wrong.size()
                && wrong.stream()
                        .allMatch(seen -> seen.judgesMove()
                                && seen.ruleMeant().isEmpty()
                                && !seen.run().finding().of().isFor(rule)
                                && !seen.run().finding().of().topic().equals(rule.topic()));
    }

    /** Such a failure is a fault of its own only where no other is known that misjudges moves. */
    private void settle(Observation failure) {
        Topic ofTheCase = failure.run().finding().of().topic();
        faults.values().stream()
                .filter(fault -> fault.misjudgesMoves()
                        && fault.canShowAs(failure)
                        && excuses.isBasic(fault.rule())
                        && !unconfirmed.containsAll(fault.failures()))
                .min(Comparator.comparing(fault -> !fault.rule().topic().equals(ofTheCase)))
                .ifPresentOrElse(fault -> blamed.put(failure, fault), () -> charge(failure.rule(), failure));
    }

    /** Whether a rule fails only where a board file's other fields decide, and there more often than not. */
    private boolean comesOfLoadedState(List<Observation> wrong, List<Observation> right) {
        long rightByTheFile = right.stream().filter(Attribution::hasLoadedState).count();
        return !right.isEmpty()
                && wrong.stream().allMatch(Attribution::hasLoadedState)
                && (faults.containsKey(CommonRules.LOADS_STATE)
                        || (rightByTheFile < right.size() && rightByTheFile < wrong.size()));
    }

    private static boolean hasLoadedState(Observation seen) {
        return seen.point().traits().contains(Trait.LOADED_STATE);
    }

    /** Whether a common rule holds for each side, and fails only on the moves of one topic. */
    private boolean isConfined(List<Observation> wrong, List<Observation> right) {
        Set<Topic> topics = SharedCauses.topics(wrong, this::narrow);
        return topics.size() == 1
                && wrong.get(0).action().op() == Call.Op.MOVE
                && (wrong.get(0).rule().equals(CommonRules.TURN_PASSES)
                        || !topics.containsAll(SharedCauses.topics(right, this::narrow)))
                && wrong.stream().allMatch(failure -> right.stream().anyMatch(seen -> seen.isOfTheSideOf(failure)));
    }

    /** In a game where a side may move again, a turn that now and then does not pass is a fault in that rule. */
    private Rule narrow(Observation seen) {
        return seen.rule().equals(CommonRules.TURN_PASSES)
                ? evidence.movesAgain().orElse(seen.rule())
                : Objects.requireNonNullElse(seen.point().narrow(), seen.rule());
    }

    /** The fault of {@code move} that another method repeats. Only if no case met any is one first seen here. */
    private Fault behindAgreement(Observation failure) {
        List<String> piece = failure.point().trait(Trait.Kind.PIECE).stream().toList();
        Rule likeliest = narrow(failure);
        List<Fault> ofMoves = faults.values().stream()
                .filter(fault -> fault.failures().stream()
                        .anyMatch(seen -> seen.action().op() == Call.Op.MOVE || comparison.agrees(seen)))
                .toList();
        return ofMoves.stream()
                .filter(fault -> fault.misjudges(piece))
                .findFirst()
                .or(() -> ofMoves.stream()
                        .filter(fault -> failure.point().narrow() == null
                                || fault.rule().topic().equals(Topic.TURN)
                                || fault.rule().topic().equals(Topic.CHECK))
                        .findFirst())
                .or(() -> ofMoves.stream()
                        .filter(fault -> fault.misjudgesMoves()
                                || comparison.agrees(fault.failures().get(0)))
                        .findFirst())
                .orElseGet(() -> charge(likeliest, failure));
    }
}
