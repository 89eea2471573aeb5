package arbiter.play;

import arbiter.api.Move;
import arbiter.game.Level;
import arbiter.game.Position;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** A machine that plays one side. */
public sealed interface Opponent {
    /** The work of choosing a move, which may be done on another thread. It gives nothing if no move was chosen. */
    Supplier<Optional<Move>> thinking(Match match);

    record Machine(Level level) implements Opponent {
        @Override
        public Supplier<Optional<Move>> thinking(Match match) {
            List<Position> history = match.positions();
            return () -> match.rules().choose(history, level, System.nanoTime(), Level.THINKING_TIME);
        }
    }

    /** The {@code chooseMove} of the program whose rules are played by. */
    record Student() implements Opponent {
        @Override
        public Supplier<Optional<Move>> thinking(Match match) {
            return match.studentsChoice();
        }
    }
}
