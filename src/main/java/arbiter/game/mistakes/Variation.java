package arbiter.game.mistakes;

import arbiter.api.Game;
import arbiter.game.ReferenceGame;
import arbiter.game.Rules;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** A change to a game's rules, to the methods around them, or to both. Any two can be made together. */
public record Variation(UnaryOperator<Rules> rules, UnaryOperator<ReferenceGame> methods) {
    public static final Variation NONE = new Variation(UnaryOperator.identity(), UnaryOperator.identity());

    public Variation and(Variation other) {
        return new Variation(
                truth -> other.rules.apply(rules.apply(truth)), inner -> other.methods.apply(methods.apply(inner)));
    }

    /** Programs that play the game so changed. */
    public Supplier<Game> games(Rules truth) {
        Rules varied = rules.apply(truth);
        return () -> methods.apply(new ReferenceGame(varied)).asOutermost();
    }
}
