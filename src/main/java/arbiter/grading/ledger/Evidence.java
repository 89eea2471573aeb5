package arbiter.grading.ledger;

import arbiter.game.Rule;
import arbiter.game.rulebook.CommonRules;
import arbiter.game.rulebook.Point.Aspect;
import arbiter.game.rulebook.RuleOrder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** All that was observed of a program, by rule. */
record Evidence(RuleOrder order, List<Observation> all, Map<Rule, List<Observation>> byRule) {
    Evidence(RuleOrder order, List<Observation> all) {
        this(
                order,
                all,
                all.stream()
                        .collect(Collectors.groupingBy(
                                Observation::rule, () -> new TreeMap<>(order), Collectors.toList())));
    }

    List<Observation> of(Rule rule) {
        return byRule.getOrDefault(rule, List.of());
    }

    /** The game's rule by which a side moves again, if it has one. */
    Optional<Rule> movesAgain() {
        return byRule.keySet().stream()
                .filter(rule -> !CommonRules.contains(rule)
                        && of(rule).stream()
                                .anyMatch(seen -> seen.point().aspect() == Aspect.TURN
                                        && !seen.point().negative()))
                .findFirst();
    }
}
