package arbiter.game.mistakes;

import arbiter.game.Rules;
import java.util.List;
import java.util.function.Consumer;

/** @param ownMistakes adds those that only this game allows */
public record KnownGame(Rules rules, Consumer<Catalogue> ownMistakes) {
    /** A game of which nothing is known but its rules. */
    public KnownGame(Rules rules) {
        this(rules, catalogue -> {});
    }

    /** The more general come before their narrower forms. */
    public List<Mistake> mistakes() {
        Catalogue all = new Catalogue(rules);
        ownMistakes.accept(all);
        TurnMistakes.addTo(all, rules);
        EndingMistakes.addTo(all, rules);
        FileMistakes.addTo(all);
        BonusMistakes.addTo(all, rules);
        return all.mistakes();
    }
}
