package arbiter.game.sample;

import arbiter.api.Move;
import arbiter.api.Status;
import arbiter.game.Colour;
import arbiter.game.LegalMove;
import arbiter.game.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One move of a random game.
 *
 * @param earlier the move before it, unless it is the first
 * @param choices every move that was legal
 */
public record Turn(
        @Nullable Turn earlier,
        Position before,
        List<LegalMove> choices,
        LegalMove played,
        Position after,
        Status status) {
    public Move move() {
        return played.move();
    }

    public boolean ends() {
        return !Colour.isToMove(status);
    }

    /** The game up to this move, without it. */
    public List<Turn> path() {
        List<Turn> path = new ArrayList<>();
        for (Turn turn = earlier; turn != null; turn = turn.earlier) {
            path.add(turn);
        }
        Collections.reverse(path);
        return path;
    }

    public Optional<LegalMove> legal(Move move) {
        return choices.stream().filter(choice -> choice.move().equals(move)).findFirst();
    }
}
