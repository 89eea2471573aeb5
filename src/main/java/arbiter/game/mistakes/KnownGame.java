package arbiter.game.mistakes;

import arbiter.game.Position;
import arbiter.game.ReferenceGame;
import arbiter.game.Rule;
import arbiter.game.Rules;
import arbiter.game.Topic;
import arbiter.io.Language;
import arbiter.io.Message;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** A game with its known mistakes and the house rules that it offers, as a rubric has changed it. */
public final class KnownGame {
    private final Rules standard;
    private final Consumer<Catalogue> ownMistakes;
    private final List<HouseRule> offered;
    private final List<HouseRule> houseRules;
    private final Optional<Position> start;
    private final Map<List<HouseRule>, Rules> variants = new ConcurrentHashMap<>();
    private final Rules rules;

    /**
     * @param ownMistakes adds those that only this game allows
     * @param offered in the order in which they build on one another
     */
    public KnownGame(Rules rules, Consumer<Catalogue> ownMistakes, List<HouseRule> offered) {
        this(rules, ownMistakes, offered, List.of(), Optional.empty());
    }

    /** A game of which nothing is known but its rules. */
    public KnownGame(Rules rules) {
        this(rules, all -> {}, rules.rules().stream().map(HouseRule::of).toList());
    }

    private KnownGame(
            Rules standard,
            Consumer<Catalogue> ownMistakes,
            List<HouseRule> offered,
            List<HouseRule> houseRules,
            Optional<Position> start) {
        this.standard = standard;
        this.ownMistakes = ownMistakes;
        this.offered = offered;
        this.houseRules = houseRules;
        this.start = start;
        rules = with(houseRules);
    }

    public KnownGame changed(Collection<String> names, Optional<Position> opening) {
        return new KnownGame(
                standard,
                ownMistakes,
                offered,
                offered.stream().filter(rule -> names.contains(rule.name())).toList(),
                opening);
    }

    public KnownGame startingFrom(Position opening) {
        return new KnownGame(standard, ownMistakes, offered, houseRules, Optional.of(opening));
    }

    public Rules rules() {
        return rules;
    }

    public List<HouseRule> offered() {
        return offered;
    }

    public List<HouseRule> houseRules() {
        return houseRules;
    }

    public Optional<Position> start() {
        return start;
    }

    public boolean isChanged() {
        return start.isPresent() || !houseRules.isEmpty();
    }

    /** The rules with the standard one in place of one house rule. */
    public Rules without(HouseRule rule) {
        return with(houseRules.stream().filter(other -> !other.equals(rule)).toList());
    }

    /** The rules with only these house rules, from the rubric's opening. */
    public Rules with(List<HouseRule> some) {
        return variants.computeIfAbsent(some, any -> {
            Rules changed = standard;
            for (HouseRule rule : some) {
                changed = rule.change().apply(changed);
            }
            return start.isPresent() ? ChangedRules.starting(changed, start.get()) : changed;
        });
    }

    /** The named rules that hold, without the house rules. */
    public List<Rule> namedRules() {
        return rules.rules().stream()
                .filter(rule -> !rule.house() && !isOutdated(rule.id()))
                .toList();
    }

    private boolean isOutdated(String id) {
        return houseRules.stream().anyMatch(rule -> id.matches(rule.outdated()));
    }

    /** The game without each of its rules in turn. Such a mistake has its rule's id. */
    public List<Mistake> plainMistakes() {
        List<Mistake> all = new ArrayList<>();
        for (Rule rule : namedRules()) {
            all.add(new Mistake(
                    rule.id(),
                    rule.topic(),
                    Message.of("mistake.lacks", Language.translated(rule.sentence())),
                    () -> new ReferenceGame(ChangedRules.switching(rules, rule))));
        }
        for (HouseRule rule : houseRules) {
            all.add(new Mistake(
                    "standard-for-" + rule.name(),
                    rule.rule().topic(),
                    Message.of("mistake.standard", rule.text()),
                    () -> new ReferenceGame(without(rule))));
        }
        return all;
    }

    /** The common mistakes that no rule's switch gives, the more general before their narrower forms. */
    public List<Mistake> slips() {
        Catalogue all = new Catalogue(rules);
        if (start.isPresent()) {
            all.add("standard-opening", Topic.SETUP, Layers.starting((opening, old) -> standard.opening()));
        }
        ownMistakes.accept(all);
        TurnMistakes.addTo(all, rules);
        EndingMistakes.addTo(all, rules);
        FileMistakes.addTo(all);
        BonusMistakes.addTo(all, rules);
        return all.mistakes().stream()
                .filter(mistake -> !isOutdated(mistake.id()))
                .toList();
    }
}
