package arbiter.grading.ledger;

import static arbiter.grading.ledger.Riverside.LEAP;
import static arbiter.grading.ledger.Riverside.LOAD;
import static arbiter.grading.ledger.Riverside.OWNERS;
import static arbiter.grading.ledger.Riverside.SWIM_THEN_LEAP;
import static arbiter.grading.ledger.Riverside.TRIALS;
import static arbiter.grading.ledger.Riverside.described;
import static arbiter.grading.ledger.Riverside.inquiry;
import static arbiter.grading.ledger.Riverside.lacking;
import static arbiter.grading.ledger.Riverside.named;
import static arbiter.testing.Boards.JUNGLE;
import static arbiter.testing.Boards.moving;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.api.Game;
import arbiter.api.IllegalMoveException;
import arbiter.api.InvalidBoardException;
import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.api.Status;
import arbiter.assignment.Case;
import arbiter.game.ReferenceGame;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class InquiryTest {
    private static Inquiry restarted(Supplier<Game> program, Case one) {
        Inquiry inquiry = inquiry(program, one);
        inquiry.restart(one, OWNERS.ownPoints(one, TRIALS.of(one)));
        return inquiry;
    }

    @Test
    void aPointBehindAnotherFaultIsReachedByLoading() {
        assertThat(described(inquiry(lacking("rat-swims"), SWIM_THEN_LEAP).all()))
                .doesNotContain("leap-takes NONE");
        assertThat(described(restarted(lacking("rat-swims"), SWIM_THEN_LEAP).all()))
                .containsSubsequence("rat-swims REFUSES", "leap-takes NONE");
    }

    @Test
    void aFailureStandsThoughItGoesAwayWhenTheBoardAndStatusAreLookedAt() {
        Case twoSteps = named("step", "steps", moving("c3d3"), moving("c7d7"));
        Inquiry inquiry = inquiry(
                () -> new ReferenceGame(JUNGLE.rules()) {
                    private boolean stale;

                    @Override
                    public Status status() {
                        stale = false;
                        return super.status();
                    }

                    @Override
                    public void move(Move move) throws IllegalMoveException {
                        if (stale) {
                            throw new IllegalMoveException(MoveError.INVALID_MOVE_PATTERN);
                        }
                        super.move(move);
                        stale = true;
                    }
                },
                twoSteps);

        assertThat(described(inquiry.all())).contains("step REFUSES");
    }

    @Test
    void aCaseWhoseOwnPointHasFailedIsNotTakenUpAgain() {
        Case swimsTwice =
                named("rat-swims", "river", LOAD, moving("d5d6"), moving("b5b6"), moving("d6d5"), moving("b6b5"));

        assertThat(described(restarted(lacking("rat-swims"), swimsTwice).all())).containsOnlyOnce("rat-swims REFUSES");
    }

    @Test
    void aProgramThatReadsTheHeaderBackwardsIsGivenTheOtherOne() {
        Inquiry inquiry = restarted(
                () -> new ReferenceGame(JUNGLE.rules()) {
                    @Override
                    public void load(String boardFile) throws InvalidBoardException {
                        super.load(boardFile);
                        start(position().with(position().turn().other()));
                    }
                },
                LEAP);

        assertThat(described(inquiry.all()))
                .contains("loads-turn WRONG", "leap NONE")
                .doesNotContain("leap REFUSES");
    }
}
