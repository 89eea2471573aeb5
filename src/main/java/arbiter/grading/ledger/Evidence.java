package arbiter.grading.ledger;

import arbiter.game.Rule;
import arbiter.game.Topic;
import arbiter.game.rulebook.CommonRules;
import arbiter.game.rulebook.Point;
import arbiter.game.rulebook.Point.Aspect;
import arbiter.game.rulebook.RuleOrder;
import arbiter.game.rulebook.Trait;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** All that was observed of a program, by rule. */
final class Evidence {
    private final RuleOrder order;
    private final List<Observation> all;
    private final Map<Rule, List<Observation>> byRule;
    private final Optional<Rule> movesAgain;
    private final Map<MixUp, Boolean> everShown = new HashMap<>();
    private final Map<List<Object>, Boolean> throughout = new HashMap<>();
    private final Map<List<Object>, Boolean> neverTold = new HashMap<>();

    Evidence(RuleOrder order, List<Observation> all) {
        this.order = order;
        this.all = all;
        byRule = new TreeMap<>(order);
        byRule.putAll(all.stream().collect(Collectors.groupingBy(Observation::rule)));
        movesAgain = all.stream()
                .filter(seen -> seen.point().aspect() == Aspect.TURN
                        && !seen.point().negative()
                        && !CommonRules.contains(seen.rule()))
                .map(Observation::rule)
                .min(order);
    }

    RuleOrder order() {
        return order;
    }

    List<Observation> all() {
        return all;
    }

    Map<Rule, List<Observation>> byRule() {
        return byRule;
    }

    List<Observation> of(Rule rule) {
        return byRule.getOrDefault(rule, List.of());
    }

    /** Whether no answer ever held these values rightly, so that the fault may lie in how they are shown. */
    boolean neverShows(Set<MixUp> mixUps) {
        return mixUps.stream()
                .noneMatch(one ->
                        everShown.computeIfAbsent(one, any -> all.stream().anyMatch(seen -> seen.shows(one))));
    }

    /** Whether a fact that should have changed was never once right. */
    boolean neverTells(Observation failure) {
        return !failure.point().negative()
                && neverTold.computeIfAbsent(
                        List.of(failure.point().aspect(), failure.run().call(failure.step())),
                        any -> all.stream()
                                .noneMatch(
                                        seen -> !seen.wrong() && seen.isLike(failure) && seen.isOfThePartOf(failure)));
    }

    /** Whether a side gets a rule wrong on every board, which no piece that merely stands by would explain. */
    boolean failsThroughout(Observation failure) {
        Point point = failure.point();
        return throughout.computeIfAbsent(
                List.of(point.rule(), point.aspect(), point.negative(), point.trait(Trait.Kind.SIDE)), any -> {
                    List<Observation> alike = of(point.rule()).stream()
                            .filter(seen -> seen.isLike(failure) && seen.isOfTheSideOf(failure))
                            .toList();
                    return alike.size() > 2
                            && alike.stream().allMatch(Observation::wrong)
                            && !point.rule().topic().isStrength();
                });
    }

    boolean hasCheck() {
        return order.named().stream().anyMatch(rule -> rule.topic().equals(Topic.CHECK));
    }

    /** The game's rule by which a side moves again, if it has one. */
    Optional<Rule> movesAgain() {
        return movesAgain;
    }

    /** That rule, if a side moves again only because the other has no move. */
    Optional<Rule> passing() {
        return movesAgain.filter(rule -> of(rule).stream()
                .filter(seen ->
                        seen.point().aspect() == Aspect.TURN && !seen.point().negative())
                .noneMatch(seen ->
                        seen.run().trial().steps().get(seen.step()).stuck().isEmpty()));
    }
}
