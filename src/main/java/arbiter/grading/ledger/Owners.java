package arbiter.grading.ledger;

import arbiter.assignment.Case;
import arbiter.assignment.Requirement;
import arbiter.assignment.Trial;
import arbiter.game.Rule;
import arbiter.game.Topic;
import arbiter.game.rulebook.CommonRules;
import arbiter.game.rulebook.Point;
import arbiter.game.rulebook.Trait;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Which requirement answers for a rule, and which points of a case are its own. */
final class Owners {
    private final Map<Topic, List<Requirement>> byTopic = new HashMap<>();
    private final Map<String, List<Rule>> rulesByCase = new ConcurrentHashMap<>();
    private final Map<String, Predicate<Point>> ownByCase = new ConcurrentHashMap<>();

    Owners(List<Requirement> requirements) {
        for (Requirement wanted : requirements) {
            wanted.topics()
                    .forEach(topic -> byTopic.computeIfAbsent(topic, any -> new ArrayList<>())
                            .add(wanted));
        }
    }

    /** A rubric may list the rule, its topic, or only the piece or the turn that it is about. */
    List<Requirement> of(Rule rule, Point point) {
        boolean ofTheTurn = point.aspect() == Point.Aspect.TURN || point.aspect() == Point.Aspect.END;
        List<Topic> topics = CommonRules.contains(rule)
                ? List.of(rule.topic())
                : List.of(
                        new Topic(rule.id()),
                        rule.topic(),
                        ofTheTurn
                                ? Topic.TURN
                                : new Topic(point.trait(Trait.Kind.PIECE).orElse("")));
        for (Topic topic : topics) {
            List<Requirement> found = byTopic.get(topic);
            if (found != null) {
                return found;
            }
        }
        return List.of();
    }

    /** A topic that the rubric gives to no requirement stands for itself, and is worth nothing. */
    Requirement of(Fault fault) {
        Rule rule = fault.rule();
        Observation first = fault.failures().get(0);
        List<Requirement> all = of(rule, first.point());
        String seenIn = first.run().finding().of().requirement();
        return all.stream()
                .filter(wanted -> wanted.id().equals(seenIn))
                .findFirst()
                .or(() -> all.stream().findFirst())
                .orElse(new Requirement(
                        rule.topic().id(),
                        rule.sentence(),
                        BigDecimal.ZERO,
                        List.of(rule.topic()),
                        Requirement.Curve.DEFAULT));
    }

    boolean speaksFor(Case one, Rule rule, Point point) {
        return one.named()
                ? one.isFor(rule)
                : of(rule, point).stream().anyMatch(wanted -> wanted.id().equals(one.requirement()));
    }

    /** Those of its rule or requirement; or, where it has none such, every point of its last calls. */
    Predicate<Point> ownPoints(Case one, List<Trial> trials) {
        return ownByCase.computeIfAbsent(one.id(), any -> findOwnPoints(one, trials));
    }

    /** The rules of those. */
    List<Rule> ownRules(Case one, List<Trial> trials) {
        Predicate<Point> own = ownPoints(one, trials);
        return rulesByCase.computeIfAbsent(
                one.id(),
                any -> points(trials).filter(own).map(Point::rule).distinct().toList());
    }

    /** Those of the steps that the case has as it is written. */
    static Stream<Point> points(List<Trial> trials) {
        return trials.stream()
                .flatMap(trial -> trial.steps().stream())
                .filter(step -> step.origin() >= 0)
                .flatMap(step -> step.points().stream());
    }

    private Predicate<Point> findOwnPoints(Case one, List<Trial> trials) {
        Predicate<Point> spoken = point -> speaksFor(one, point.rule(), point);
        if (trials.stream()
                .flatMap(trial -> trial.steps().stream())
                .flatMap(step -> step.points().stream())
                .anyMatch(spoken)) {
            return spoken;
        }
        Set<Point> last = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Trial trial : trials) {
            trial.steps()
                    .subList(
                            trial.actionAt(trial.steps().size() - 1),
                            trial.steps().size())
                    .forEach(step -> last.addAll(step.points()));
        }
        return last::contains;
    }
}
