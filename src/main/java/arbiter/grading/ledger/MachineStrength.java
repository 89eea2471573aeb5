package arbiter.grading.ledger;

import arbiter.game.Rule;
import arbiter.game.rulebook.CommonRules;
import arbiter.game.rulebook.Point.Aspect;
import arbiter.game.rulebook.Trait;
import arbiter.sandbox.protocol.Call;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Tells a machine player that searches by faulty rules from one that does not search. */
final class MachineStrength {
    private static final double LEAST_SOLVED = 0.4;

    private MachineStrength() {}

    /** @param faults those in the rules that it plays by, and in the steps below */
    static boolean beatsLuck(Rule step, List<Fault> faults, Evidence evidence, MoveComparison comparison) {
        Set<String> crashesOfMove = evidence.all().stream()
                .filter(Observation::judgesMove)
                .flatMap(seen -> seen.site().stream())
                .collect(Collectors.toSet());
        List<Observation> choices = evidence.of(step).stream()
                .filter(seen -> !comparison.agrees(seen)
                        && playsFor(seen, evidence)
                        && seen.site().filter(crashesOfMove::contains).isEmpty())
                .toList();
        // A search of two half-moves solves every position of one kind, and none of the other.
        boolean everyKind = solvesSomeOfEach(choices, Observation::title);
        // The first move in a list may always go forwards for one side.
        boolean bothSides = solvesSomeOfEach(choices, seen -> seen.point().trait(Trait.Kind.SIDE))
                || faults.stream().anyMatch(MachineStrength::isOfOneSide);
        // A kit has too few positions to tell luck from a search, but the step below adds its own.
        boolean stepBelow = faults.stream()
                .noneMatch(fault -> fault.rule().topic().isStrength()
                        && !fault.rule().equals(step)
                        && !isKept(evidence.of(fault.rule()), fault.failures().size()));
        return everyKind
                && bothSides
                && stepBelow
                && choices.stream().filter(seen -> !seen.wrong()).count() >= LEAST_SOLVED * choices.size();
    }

    /** A side for which the machine never gives a legal move says nothing of its search. That is charged to legal play. */
    static boolean playsFor(Observation choice, Evidence evidence) {
        List<Observation> plain = evidence.of(CommonRules.CHOOSES_LEGALLY).stream()
                .filter(seen -> seen.action().op() == Call.Op.CHOOSE_MOVE
                        && seen.point().aspect() == Aspect.ANSWER
                        && seen.isOfTheSideOf(choice))
                .toList();
        return plain.isEmpty() || !plain.stream().allMatch(Observation::wrong);
    }

    /** Whether a step's own misses are few enough to be forgiven. */
    static boolean isKept(List<Observation> choices, int ownMisses) {
        long right = choices.stream().filter(seen -> !seen.wrong()).count();
        return right > 1 && right >= 3L * ownMisses;
    }

    private static boolean solvesSomeOfEach(List<Observation> choices, Function<Observation, Object> group) {
        return choices.stream().collect(Collectors.groupingBy(group)).values().stream()
                .noneMatch(alike -> alike.stream().allMatch(Observation::wrong));
    }

    private static boolean isOfOneSide(Fault fault) {
        Observation first = fault.failures().get(0);
        return first.action().op() == Call.Op.MOVE && fault.failures().stream().allMatch(first::isOfTheSideOf);
    }
}
