package arbiter.grading.ledger;

import static arbiter.grading.ledger.Riverside.CORRECT;
import static arbiter.grading.ledger.Riverside.TWO_STEPS;
import static arbiter.grading.ledger.Riverside.run;
import static arbiter.testing.Boards.JUNGLE;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.api.Game;
import arbiter.api.IllegalMoveException;
import arbiter.api.Move;
import arbiter.api.Square;
import arbiter.api.Status;
import arbiter.game.Position;
import arbiter.game.ReferenceGame;
import arbiter.game.Side;
import arbiter.sandbox.protocol.Call;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class HabitsTest {
    private static Habits habits(Supplier<Game> program) {
        return Habits.of(List.of(run(TWO_STEPS, program)));
    }

    @Test
    void aCorrectProgramIsBelieved() {
        assertThat(habits(CORRECT))
                .isEqualTo(new Habits(
                        JUNGLE.rules().opening().letters(),
                        Optional.of(Status.RED_TURN),
                        true,
                        Map.of(),
                        true,
                        Set.of(Call.Op.BOARD, Call.Op.STATUS, Call.Op.MOVE)));
    }

    @Test
    void aStatusThatNamesRedWhileBlackMovesDoesNotTellTheTurn() {
        assertThat(habits(Riverside::alwaysRed).statusTellsTurn()).isFalse();
    }

    @Test
    void aTurnThatTrulyNeverPassesIsToldRightly() {
        Habits habits = habits(() -> new ReferenceGame(JUNGLE.rules()) {
            @Override
            public void move(Move move) throws IllegalMoveException {
                super.move(move);
                replace(position().with(Side.FIRST));
            }
        });

        assertThat(habits.statusTellsTurn()).isTrue();
    }

    @Test
    void aBoardThatIsAlwaysEmptyIsNotBelieved() {
        Habits habits = habits(() -> new ReferenceGame(JUNGLE.rules()) {
            @Override
            public char pieceAt(Square square) {
                return Position.EMPTY;
            }
        });

        assertThat(habits.showsBoard()).isFalse();
        assertThat(habits.opening()).isEqualTo(".".repeat(7 * 9));
    }
}
