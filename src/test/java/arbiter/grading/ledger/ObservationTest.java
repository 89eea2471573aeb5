package arbiter.grading.ledger;

import static arbiter.grading.ledger.Riverside.STEP;
import static arbiter.testing.Boards.JUNGLE;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.api.IllegalMoveException;
import arbiter.api.Move;
import arbiter.api.Square;
import arbiter.game.Board;
import arbiter.game.Position;
import arbiter.game.ReferenceGame;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class ObservationTest {
    private static Observation afterStepThen(UnaryOperator<Position> change) {
        return Riverside.firstWrong(
                Riverside.inquiry(
                        () -> new ReferenceGame(JUNGLE.rules()) {
                            @Override
                            public void move(Move move) throws IllegalMoveException {
                                super.move(move);
                                replace(change.apply(position()));
                            }
                        },
                        STEP),
                STEP);
    }

    @Test
    void aPieceHasBecomeAnotherOnlyIfTheRestOfTheBoardIsRight() {
        Board board = JUNGLE.rules().board();
        UnaryOperator<Position> lion = position -> position.with(Square.parse("d6"), 'l');

        assertThat(afterStepThen(lion).changeOfKind(board)).contains(Set.of('t', 'l'));
        assertThat(afterStepThen(position -> lion.apply(position).with(Square.parse("a1"), 'c'))
                        .changeOfKind(board))
                .isEmpty();
    }
}
