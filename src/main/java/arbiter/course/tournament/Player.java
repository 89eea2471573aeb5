package arbiter.course.tournament;

import arbiter.api.Move;
import arbiter.game.Position;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One side of one game. */
interface Player extends AutoCloseable {
    /** The player has lost this game, and only this. */
    final class Forfeit extends Exception {
        private static final long serialVersionUID = 1L;
        final Bout.Ending ending;
        final @Nullable String move;

        Forfeit(Bout.Ending ending, @Nullable Move move) {
            this.move = move == null ? null : move.toString();
            this.ending = ending;
        }
    }

    /** @param history one position more than there are moves */
    Move choose(List<Position> history, List<Move> moves) throws Forfeit;

    @Override
    default void close() {}
}
