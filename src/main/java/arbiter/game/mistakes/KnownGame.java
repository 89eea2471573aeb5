package arbiter.game.mistakes;

import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.io.Message;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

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
        this(rules, DerivedMistakes::addTo, List.of());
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
            return start.isPresent() ? OtherOpening.of(changed, start.get()) : changed;
        });
    }

    /** The more general come before their narrower forms. Mistakes compose in this order. */
    public List<Mistake> mistakes() {
        Catalogue all = new Catalogue(rules);
        ownMistakes.accept(all);
        TurnMistakes.addTo(all, rules);
        EndingMistakes.addTo(all, rules);
        FileMistakes.addTo(all);
        BonusMistakes.addTo(all, rules);
        Stream<Mistake> standing = all.mistakes().stream()
                .filter(mistake -> houseRules.stream()
                        .noneMatch(rule -> rule.topic().equals(mistake.topic())
                                || mistake.id().matches(rule.outdated())));
        return Stream.of(
                        houseRules.stream().map(this::followsTheStandard),
                        start.stream().map(any -> startsAsUsual()),
                        standing.map(KnownGame::beneathTheOpening))
                .flatMap(Function.identity())
                .toList();
    }

    private Mistake followsTheStandard(HouseRule rule) {
        return new Mistake(
                rule.mistake(),
                rule.name(),
                Message.of("mistake.standard", rule.text()),
                new Variation(
                        changed -> with(variants.entrySet().stream()
                                .filter(variant -> variant.getValue().equals(changed))
                                .map(Map.Entry::getKey)
                                .findFirst()
                                .orElse(houseRules)
                                .stream()
                                .filter(other -> !other.equals(rule))
                                .toList()),
                        UnaryOperator.identity()));
    }

    private Mistake startsAsUsual() {
        return new Mistake(
                "standard-opening",
                "setup",
                Message.of("mistake.standard-opening"),
                new Variation(UnaryOperator.identity(), Layers.starting((opening, old) -> standard.opening())));
    }

    /** A game's own mistakes change its own class. */
    private static Mistake beneathTheOpening(Mistake mistake) {
        UnaryOperator<Rules> change = mistake.variation().rules();
        return new Mistake(
                mistake.id(),
                mistake.topic(),
                mistake.text(),
                new Variation(
                        rules -> rules instanceof OtherOpening other
                                ? new OtherOpening(change.apply(other.inner()), other.opening())
                                : change.apply(rules),
                        mistake.variation().methods()));
    }
}
