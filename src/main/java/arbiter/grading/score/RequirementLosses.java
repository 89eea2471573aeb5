package arbiter.grading.score;

import static java.util.Objects.requireNonNull;

import arbiter.assignment.Assignment;
import arbiter.assignment.Case;
import arbiter.assignment.Requirement;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What each requirement loses. It is judged by its rules, so that a fault costs the same however many cases show it. */
final class RequirementLosses {
    /** One wrong direction shows in nearly every case of a piece, and still does not make it useless. */
    private static final BigDecimal MOST_WHILE_IT_WORKS = new BigDecimal("0.8");

    /** The part of a named rule that counts as broken while it is kept at times. At a half, real projects lost more than their faults deserved. */
    private static final double KEPT_AT_TIMES = 0.25;

    /** @param cases the ids of those that the loss is for */
    record Loss(BigDecimal points, List<String> cases) {}

    /**
     * What is held against one rule.
     *
     * @param cause of several breaches with one cause, only the heaviest counts
     */
    private record Breach(String cause, double weight, List<String> cases) {}

    /** One mistake often breaks several rules at times, and the cases cannot tell it from several mistakes. So all are one cause. */
    private static final String SLIP = "\0slip";

    private static final Loss NONE = new Loss(BigDecimal.ZERO, List.of());

    private enum Standing {
        SHOWN,
        BROKEN,
        HIDDEN
    }

    private final Map<String, CaseResult> results;
    private final Set<String> voided;
    /** By the rule that a case would have, the cases of other rules that its fault blocks. */
    private final Map<String, List<String>> blockedByRule = new HashMap<>();

    private final Map<String, Loss> losses = new HashMap<>();

    RequirementLosses(Assignment assignment, Map<String, CaseResult> results) {
        this.results = results;
        voided = assignment.voided();
        Map<String, List<Case>> cases = assignment.cases().stream().collect(Collectors.groupingBy(Case::requirement));
        List<Requirement> judged = assignment.requirements().stream()
                .filter(wanted -> cases.containsKey(wanted.id()))
                .toList();
        List<CaseResult> blocked = results.values().stream()
                .filter(result -> result.blockedBy() != null && !voided.contains(result.id()))
                .toList();
        for (CaseResult result : blocked) {
            blockedByRule
                    .computeIfAbsent(Case.NAMED + result.fault(), any -> new ArrayList<>())
                    .add(result.id());
        }

        for (Requirement wanted : judged) {
            List<Case> own = requireNonNull(cases.get(wanted.id()));
            Loss seen = withoutVoid(wanted, own, false);
            if (seen.points().signum() == 0) {
                seen = leastIfItBlocks(wanted, own, blocked);
            }
            losses.put(wanted.id(), seen);
        }
        chargeHiddenRules(judged, cases);
    }

    /**
     * A rule that another fault hides could be broken too, and mending that fault must not lower the mark. So that fault costs at
     * least what the rule would, as far as its own requirement can pay. The rest is the hidden rule's.
     */
    private void chargeHiddenRules(List<Requirement> judged, Map<String, List<Case>> cases) {
        Map<String, BigDecimal> cover = new HashMap<>();
        Map<String, BigDecimal> unpaid = new HashMap<>();
        for (Requirement wanted : judged) {
            BigDecimal own = requireNonNull(losses.get(wanted.id())).points();
            BigDecimal most = own.signum() == 0 ? own : own.max(onCurve(wanted, 1, true));
            cover.put(wanted.id(), most);
            unpaid.put(wanted.id(), most.subtract(own));
        }
        judged.forEach(wanted -> chargeHidden(wanted, requireNonNull(cases.get(wanted.id())), cover));
        for (Requirement hider : judged) {
            // What it has covered beyond its own loss.
            BigDecimal more = requireNonNull(unpaid.get(hider.id())).subtract(requireNonNull(cover.get(hider.id())));
            if (more.signum() > 0) {
                Loss own = requireNonNull(losses.get(hider.id()));
                losses.put(hider.id(), new Loss(own.points().add(more).min(hider.points()), own.cases()));
            }
        }
    }

    /** Nothing for a requirement with no cases. */
    Optional<Loss> of(Requirement wanted) {
        return Optional.ofNullable(losses.get(wanted.id()));
    }

    /** A fault in a rule that has no cases of its own costs the least that any fault does. */
    private Loss leastIfItBlocks(Requirement wanted, List<Case> own, List<CaseResult> allBlocked) {
        List<String> blocked = allBlocked.stream()
                .filter(result -> wanted.id().equals(result.blockedBy()))
                .map(CaseResult::id)
                .sorted()
                .toList();
        return blocked.isEmpty() || own.stream().allMatch(one -> voided.contains(one.id()))
                ? NONE
                : new Loss(onCurve(wanted, 0, true), blocked);
    }

    /** @param cover what each requirement can still pay for the rules that its faults hide */
    private void chargeHidden(Requirement wanted, List<Case> own, Map<String, BigDecimal> cover) {
        Loss seen = requireNonNull(losses.get(wanted.id()));
        Loss feared = withoutVoid(wanted, own, true);
        BigDecimal doubt = feared.points().subtract(seen.points());
        if (doubt.signum() > 0) {
            String hider = feared.cases().stream()
                    .map(results::get)
                    .filter(Objects::nonNull)
                    .map(CaseResult::blockedBy)
                    .filter(by -> by != null && !by.equals(wanted.id()))
                    .findFirst()
                    .orElse("");
            BigDecimal covered = doubt.min(cover.getOrDefault(hider, BigDecimal.ZERO));
            cover.computeIfPresent(hider, (any, left) -> left.subtract(covered));
            losses.put(
                    wanted.id(),
                    covered.compareTo(doubt) == 0
                            ? seen
                            : new Loss(feared.points().subtract(covered), feared.cases()));
        }
    }

    /** The smaller of the losses with and without the void cases: they lower no mark, and show nothing to work. */
    private Loss withoutVoid(Requirement wanted, List<Case> own, boolean hiddenIsBroken) {
        // Most requirements are simply met, and a result is priced once for each of its cards.
        if (own.stream().allMatch(one -> standing(one) == Standing.SHOWN && !isMetElsewhere(one))) {
            return NONE;
        }
        Loss whole = loss(wanted, own, hiddenIsBroken);
        List<Case> counted =
                own.stream().filter(one -> !voided.contains(one.id())).toList();
        if (counted.size() == own.size()) {
            return whole;
        }
        Loss rest = counted.isEmpty() ? NONE : loss(wanted, counted, hiddenIsBroken);
        return new Loss(rest.points().min(whole.points()), rest.cases());
    }

    private Standing standing(Case one) {
        CaseResult result = results.get(one.id());
        if (result == null || result.blockedBy() == null) {
            return result != null && result.outcome() == Outcome.PASSED ? Standing.SHOWN : Standing.BROKEN;
        }
        return works(one) ? Standing.SHOWN : Standing.HIDDEN;
    }

    private boolean works(Case one) {
        return results.containsKey(one.id()) && results.get(one.id()).works() != null;
    }

    private List<String> ids(List<Case> cases, Standing standing) {
        return cases.stream()
                .filter(one -> standing(one) == standing)
                .map(Case::id)
                .toList();
    }

    private Loss loss(Requirement wanted, List<Case> own, boolean hiddenIsBroken) {
        if (wanted.curve().forgives().signum() > 0) {
            return forgiving(wanted, own, hiddenIsBroken);
        }
        boolean works = own.stream().anyMatch(this::works);
        if (!works && ids(own, Standing.SHOWN).isEmpty()) {
            return new Loss(wanted.points(), own.stream().map(Case::id).toList());
        }
        List<List<Case>> rules = List.copyOf(own.stream()
                .collect(Collectors.groupingBy(Case::rule, LinkedHashMap::new, Collectors.toList()))
                .values());
        List<Breach> breaches = new ArrayList<>();
        for (List<Case> rule : rules) {
            if (!rule.stream().allMatch(one -> voided.contains(one.id()))) {
                breach(rule, rules, hiddenIsBroken).ifPresent(breaches::add);
                breaches.addAll(hiddenSlips(rule, rules));
            }
        }
        Map<String, Double> broken = new HashMap<>();
        breaches.forEach(one -> broken.merge(one.cause(), one.weight(), Math::max));
        double part = broken.values().stream().mapToDouble(Double::doubleValue).sum()
                / rules.stream().mapToDouble(RequirementLosses::weight).sum();
        List<String> charged =
                breaches.stream().flatMap(one -> one.cases().stream()).toList();
        return charged.isEmpty() ? NONE : new Loss(onCurve(wanted, part, works), charged);
    }

    private static double weight(List<Case> rule) {
        return rule.stream()
                .mapToDouble(one -> one.weight().doubleValue())
                .max()
                .orElseThrow();
    }

    /** @param rules all those of its requirement */
    private Optional<Breach> breach(List<Case> rule, List<List<Case>> rules, boolean hiddenIsBroken) {
        Case first = rule.get(0);
        List<String> failed = failed(rule);
        if (!failed.isEmpty()) {
            // A case fails for its first fault alone, so one that fails for a slip may need a missing rule too.
            boolean slip = first.named()
                    ? rule.stream().anyMatch(this::works)
                    : failed.stream()
                                    .allMatch(
                                            id -> cause(results.get(id), rules).equals(SLIP))
                            && rules.stream().noneMatch(this::isMissing);
            return Optional.of(
                    new Breach(slip ? SLIP : first.rule(), weight(rule) * brokenPart(rule, failed.size()), failed));
        }
        if (ids(rule, Standing.SHOWN).isEmpty() && !first.random() && (hiddenIsBroken || isHiddenByItsOwn(first))) {
            return Optional.of(new Breach(first.rule(), weight(rule), ids(rule, Standing.HIDDEN)));
        }
        return Optional.ofNullable(blockedByRule.get(first.rule()))
                .map(elsewhere -> new Breach(SLIP, weight(rule) * KEPT_AT_TIMES, elsewhere));
    }

    /** A fault may hide another in the same requirement, and so costs at least what a slip there would. */
    private List<Breach> hiddenSlips(List<Case> rule, List<List<Case>> rules) {
        if (!rule.get(0).named()
                || !failed(rule).isEmpty()
                || ids(rule, Standing.SHOWN).isEmpty()) {
            return List.of();
        }
        return rule.stream()
                .filter(this::isHiddenByItsOwn)
                .map(one -> new Breach(cause(results.get(one.id()), rules), weight(rule) * KEPT_AT_TIMES, List.of()))
                .toList();
    }

    private List<String> failed(List<Case> rule) {
        return ids(rule, Standing.BROKEN).stream()
                .filter(id -> !voided.contains(id))
                .toList();
    }

    /** Or may prove to be, once a fault of its own requirement is mended. */
    private boolean isMissing(List<Case> rule) {
        return rule.get(0).named()
                && rule.stream().noneMatch(this::works)
                && (!failed(rule).isEmpty() || isHiddenByItsOwn(rule.get(0)));
    }

    /** The rule of a case's fault, or {@link #SLIP} if that is one of these and is kept at times. */
    private String cause(@Nullable CaseResult result, List<List<Case>> rules) {
        String name = result == null ? "" : Case.NAMED + result.fault();
        boolean keptAtTimes = rules.stream()
                .anyMatch(
                        rule -> rule.get(0).rule().equals(name) && rule.stream().anyMatch(this::works));
        return keptAtTimes ? SLIP : name;
    }

    /** Random cases add evidence, so each counts for its own part. */
    private double brokenPart(List<Case> rule, int failed) {
        if (rule.get(0).random()) {
            return (double) failed / rule.size();
        }
        return rule.get(0).named() && rule.stream().anyMatch(this::works) ? KEPT_AT_TIMES : 1;
    }

    /** A fault costs the same whether its rule's own cases meet it, or only others do. */
    private boolean isMetElsewhere(Case one) {
        return blockedByRule.containsKey(one.rule());
    }

    private boolean isHiddenByItsOwn(Case one) {
        return results.containsKey(one.id())
                && one.requirement().equals(results.get(one.id()).blockedBy());
    }

    /** Luck passes some such cases and any fault may spoil others, so only one that plainly repeats another fault is in doubt. */
    private Loss forgiving(Requirement wanted, List<Case> own, boolean hiddenIsBroken) {
        List<String> missed = own.stream()
                .filter(one -> standing(one) == Standing.BROKEN
                        || (standing(one) == Standing.HIDDEN
                                && (hiddenIsBroken
                                        || !Boolean.TRUE.equals(requireNonNull(results.get(one.id()))
                                                .agrees()))))
                .map(Case::id)
                .toList();
        double part = (double) missed.size() / own.size();
        return new Loss(
                part <= wanted.curve().forgives().doubleValue() + 1e-9 ? BigDecimal.ZERO : onCurve(wanted, part, false),
                missed);
    }

    /** Rounded up to a hundredth, so that it is never less than the curve says. */
    private static BigDecimal onCurve(Requirement wanted, double broken, boolean works) {
        BigDecimal least = wanted.curve().least();
        BigDecimal most = works ? MOST_WHILE_IT_WORKS.max(least) : BigDecimal.ONE;
        BigDecimal part = least.add(most.subtract(least)
                .multiply(BigDecimal.valueOf(
                        Math.min(1, broken / wanted.curve().uselessAt().doubleValue()))));
        return wanted.points()
                .multiply(part)
                .setScale(6, RoundingMode.HALF_UP)
                .setScale(2, RoundingMode.UP)
                .min(wanted.points());
    }
}
