package arbiter.grading.score;

import arbiter.assignment.Assignment;
import arbiter.assignment.Case;
import arbiter.assignment.Expectation;
import arbiter.assignment.Requirement;
import arbiter.game.PieceKind;
import arbiter.game.mistakes.HouseRule;
import arbiter.sandbox.protocol.Call;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** What each requirement loses. It is judged by its rules, so that a fault costs the same however many cases show it. */
final class RequirementLosses {
    /** One wrong direction shows in nearly every case of a piece, and still does not make it useless. */
    private static final BigDecimal MOST_WHILE_IT_WORKS = new BigDecimal("0.8");

    /** @param cases the ids of those that the loss is for */
    record Loss(BigDecimal points, List<String> cases) {}

    private enum Standing {
        SHOWN,
        BROKEN,
        UNREACHED
    }

    private final Map<String, Requirement> requirements;
    private final Map<String, CaseResult> results;
    private final boolean anyPieceWorks;
    private final Set<String> voided;
    private final List<String> houseRules;
    private final List<String> pieces;
    private final Map<String, List<Case>> cases;

    RequirementLosses(Assignment assignment, Map<String, CaseResult> results) {
        this.results = results;
        voided = assignment.voided();
        houseRules = assignment.reference().known().stream()
                .flatMap(game -> game.houseRules().stream())
                .map(HouseRule::name)
                .toList();
        pieces = assignment.reference().rules().stream()
                .flatMap(rules -> rules.pieces().kinds().stream())
                .map(PieceKind::name)
                .toList();
        anyPieceWorks = assignment.cases().stream()
                .anyMatch(one -> Optional.ofNullable(results.get(one.id()))
                                .map(CaseResult::works)
                                .isPresent()
                        && calls(one, Set.of(Call.Op.MOVE)));
        requirements = assignment.requirements().stream().collect(Collectors.toMap(Requirement::id, wanted -> wanted));
        cases = assignment.cases().stream()
                .collect(Collectors.groupingBy(one -> Optional.ofNullable(results.get(one.id()))
                        .map(CaseResult::requirement)
                        .orElse(one.requirement())));
    }

    /** Nothing for a requirement with no cases. */
    Optional<Loss> of(Requirement wanted) {
        return Optional.ofNullable(cases.get(wanted.id())).map(own -> least(wanted, own, this::earnsSomething));
    }

    private boolean earnsSomething(String id) {
        Requirement other = requirements.get(id);
        // A piece that follows the standard rule is still of use.
        return other == null
                || !Collections.disjoint(other.topics(), houseRules)
                || !cases.containsKey(id)
                || least(other, cases.get(id), any -> true).points().compareTo(other.points()) < 0;
    }

    private Standing standing(Case one, Predicate<String> earns) {
        CaseResult result = results.get(one.id());
        if (result == null || result.blockedBy() == null) {
            return result != null && result.outcome() == Outcome.PASSED ? Standing.SHOWN : Standing.BROKEN;
        }
        return Boolean.TRUE.equals(result.agrees())
                        && (earns.test(result.blockedBy()) || (anyPieceWorks && !onlyRepeatsMove(one)))
                ? Standing.SHOWN
                : Standing.UNREACHED;
    }

    /** The smaller of the losses with and without the void cases: they lower no mark, and show nothing to work. */
    private Loss least(Requirement wanted, List<Case> own, Predicate<String> earns) {
        Loss whole = loss(wanted, own, earns);
        List<Case> counted =
                own.stream().filter(one -> !voided.contains(one.id())).toList();
        if (counted.size() == own.size()) {
            return whole;
        }
        Loss rest = counted.isEmpty() ? new Loss(BigDecimal.ZERO, List.of()) : loss(wanted, counted, earns);
        return new Loss(rest.points().min(whole.points()), rest.cases());
    }

    private Loss loss(Requirement wanted, List<Case> own, Predicate<String> earns) {
        if (wanted.curve().forgives().signum() > 0) {
            List<String> missed = own.stream()
                    .filter(one -> standing(one, earns) != Standing.SHOWN)
                    .map(Case::id)
                    .toList();
            long unreached = own.stream()
                    .filter(one -> standing(one, earns) == Standing.UNREACHED)
                    .count();
            // It is judged on the cases that can be reached, if they are at least a third of them.
            long leftOut = 3 * (own.size() - unreached) >= own.size() ? unreached : 0;
            BigDecimal part = BigDecimal.valueOf(missed.size() - leftOut)
                    .divide(BigDecimal.valueOf(own.size() - leftOut), MathContext.DECIMAL64);
            return new Loss(
                    part.compareTo(wanted.curve().forgives()) <= 0 ? BigDecimal.ZERO : onCurve(wanted, part, false),
                    missed);
        }
        Map<Boolean, Map<String, List<Case>>> rules = own.stream()
                .collect(Collectors.partitioningBy(
                        Case::random, Collectors.groupingBy(Case::rule, LinkedHashMap::new, Collectors.toList())));
        List<String> charged = new ArrayList<>();
        BigDecimal all = BigDecimal.ZERO;
        BigDecimal broken = BigDecimal.ZERO;
        boolean anyShown = false;
        for (List<Case> rule : rules.values().stream()
                .flatMap(group -> group.values().stream())
                .toList()) {
            Map<Standing, List<String>> ids = rule.stream()
                    .collect(Collectors.groupingBy(
                            one -> standing(one, earns), Collectors.mapping(Case::id, Collectors.toList())));
            // Random cases add evidence and are no rule that must have some, so each counts for its own part.
            boolean random = rule.get(0).random();
            List<String> failing = ids.getOrDefault(
                    Standing.BROKEN,
                    random || ids.containsKey(Standing.SHOWN)
                            ? List.of()
                            : ids.getOrDefault(Standing.UNREACHED, List.of()));
            BigDecimal weight = rule.stream().map(Case::weight).reduce(BigDecimal.ZERO, BigDecimal::max);
            all = all.add(weight);
            broken = broken.add(
                    random
                            ? weight.multiply(BigDecimal.valueOf(failing.size()))
                                    .divide(BigDecimal.valueOf(rule.size()), MathContext.DECIMAL64)
                            : failing.isEmpty() ? BigDecimal.ZERO : weight);
            charged.addAll(failing);
            anyShown |= ids.containsKey(Standing.SHOWN);
        }
        boolean works = own.stream()
                        .map(one -> results.get(one.id()))
                        .anyMatch(result -> result != null && result.works() != null)
                || tellsMovesApart(own);
        if (!anyShown && !works) {
            return new Loss(
                    wanted.points(),
                    charged.isEmpty() ? own.stream().map(Case::id).toList() : charged);
        }
        return new Loss(
                charged.isEmpty() ? BigDecimal.ZERO : onCurve(wanted, broken.divide(all, MathContext.DECIMAL64), works),
                charged);
    }

    /** Derived cases try a piece's legal and illegal moves apart, so no single one shows it to be of use. */
    private boolean tellsMovesApart(List<Case> own) {
        return own.stream()
                        .filter(one -> pieces.contains(one.topic()) && one.generated() && !one.random())
                        .filter(one -> standing(one, any -> false) == Standing.SHOWN)
                        .flatMap(one -> one.script().stream())
                        .flatMap(script -> script.steps().stream()
                                .filter(step -> step.call().op() == Call.Op.MOVE)
                                .reduce((earlier, last) -> last)
                                .stream())
                        .map(step -> step.expected() instanceof Expectation.Refusal)
                        .distinct()
                        .count()
                > 1;
    }

    /** Rounded up to a hundredth, so that it is never less than the curve says. */
    private static BigDecimal onCurve(Requirement wanted, BigDecimal broken, boolean works) {
        BigDecimal least = wanted.curve().least();
        BigDecimal most = works ? MOST_WHILE_IT_WORKS.max(least) : BigDecimal.ONE;
        BigDecimal part = least.add(most.subtract(least)
                .multiply(broken.divide(wanted.curve().uselessAt(), MathContext.DECIMAL64)
                        .min(BigDecimal.ONE)));
        return wanted.points()
                .multiply(part)
                .setScale(6, RoundingMode.HALF_UP)
                .setScale(2, RoundingMode.UP)
                .min(wanted.points());
    }

    /** A bonus method that repeats a useless rule is useless too. A move file is still read rightly, as long as something moves. */
    private static boolean onlyRepeatsMove(Case one) {
        return calls(one, Set.of(Call.Op.TARGETS, Call.Op.IN_CHECK, Call.Op.CHOOSE_MOVE));
    }

    private static boolean calls(Case one, Set<Call.Op> any) {
        return one.script().stream()
                .flatMap(script -> script.calls().stream())
                .anyMatch(call -> any.contains(call.op()));
    }
}
