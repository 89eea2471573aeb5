package arbiter.course.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.api.Move;
import arbiter.api.Status;
import arbiter.game.Board;
import arbiter.game.LegalMove;
import arbiter.game.Level;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.game.Side;
import java.time.Duration;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EvaluationTest {
    /** It never ends, so only its evaluation tells that a disc is worth more the further right it is. */
    private static final class Rightwards implements Rules {
        private static final Board ROW = Board.squares(12, 1);

        @Override
        public Board board() {
            return ROW;
        }

        @Override
        public Position opening() {
            return Position.empty(ROW, Side.FIRST);
        }

        @Override
        public List<LegalMove> moves(Position position) {
            return ROW.squares().stream()
                    .filter(square -> position.at(square) == Position.EMPTY)
                    .map(square -> new LegalMove(Move.place(square)))
                    .toList();
        }

        @Override
        public Position after(Position position, Move move) {
            return position.with(move.to(), position.turn() == Side.FIRST ? 'b' : 'w')
                    .with(position.turn().other());
        }

        @Override
        public Status status(Position position) {
            return pieces().toMove(position.turn());
        }

        @Override
        public OptionalDouble evaluation(Position position) {
            return OptionalDouble.of(IntStream.range(0, ROW.size())
                    .mapToDouble(cell -> (position.at(cell) == 'b' ? 1 : position.at(cell) == 'w' ? -1 : 0)
                            * Math.pow(2, cell - ROW.size()))
                    .sum());
        }
    }

    @Test
    void theMachineGoesByItAndItSettlesAGameAtTheLimit() {
        Rules rules = new Rightwards();
        Entrant machine = Entrant.of(Level.MEDIUM, rules, Duration.ofMinutes(1));
        Entrant leftmost = new Entrant(
                "left",
                "",
                "",
                true,
                () -> (history, moves) ->
                        rules.moves(history.get(moves.size())).get(0).move());

        Bout bout = new Umpire(rules, 4).play(1, leftmost, machine, List.of());

        assertThat(bout.moves()).containsExactly("a1a1", "l1l1", "b1b1", "k1k1");
        assertThat(bout.ending()).isEqualTo(Bout.Ending.MOVE_CAP);
        assertThat(bout.score()).isZero();
    }
}
