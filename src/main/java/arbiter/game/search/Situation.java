package arbiter.game.search;

import arbiter.api.Move;
import arbiter.game.Rule;
import arbiter.game.Side;
import arbiter.game.rulebook.Scene;
import java.util.List;

/**
 * A place where a rule can be seen.
 *
 * @param moves one legal move, or illegal ones to try in turn; none where the point is whether the side is in check
 */
public record Situation(Rule rule, Scene scene, List<Move> moves) {
    public Move move() {
        return moves.get(0);
    }

    public boolean legal() {
        return !moves.isEmpty() && scene.allows(move());
    }

    public Side side() {
        return scene.position().turn();
    }
}
