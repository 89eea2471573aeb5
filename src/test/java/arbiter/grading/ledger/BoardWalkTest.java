package arbiter.grading.ledger;

import static arbiter.grading.ledger.Riverside.CORRECT;
import static arbiter.grading.ledger.Riverside.LEAP;
import static arbiter.grading.ledger.Riverside.LEAP_BLOCKED;
import static arbiter.grading.ledger.Riverside.SWIM_THEN_LEAP;
import static arbiter.grading.ledger.Riverside.TWO_STEPS;
import static arbiter.grading.ledger.Riverside.described;
import static arbiter.grading.ledger.Riverside.lacking;
import static arbiter.grading.ledger.Riverside.run;
import static arbiter.testing.Boards.JUNGLE;
import static arbiter.testing.Boards.moving;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.api.Game;
import arbiter.api.Square;
import arbiter.assignment.Case;
import arbiter.game.Position;
import arbiter.game.ReferenceGame;
import arbiter.sandbox.protocol.Call;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class BoardWalkTest {
    private static Walk walk(Case one, Supplier<Game> program) {
        Run run = run(one, program);
        return new BoardWalk(run, Habits.of(List.of(run)), JUNGLE.rules().board());
    }

    private static List<String> wrong(Walk walk) {
        return described(walk.seen().stream().filter(Observation::wrong).toList());
    }

    @Test
    void everyStepOfACorrectProgramIsJudged() {
        Walk walk = walk(TWO_STEPS, CORRECT);

        assertThat(described(walk.seen()))
                .endsWith("step NONE", "moves-piece NONE", "goes-on NONE", "turn-passes NONE");
        assertThat(wrong(walk)).isEmpty();
        assertThat(walk.unreached()).isEmpty();
    }

    @Test
    void nothingIsJudgedAfterAMoveThatWasWronglyRefusedOrAccepted() {
        Walk walk = walk(SWIM_THEN_LEAP, lacking("rat-swims"));

        assertThat(described(walk.seen())).endsWith("rat-swims REFUSES");
        assertThat(walk.unreached())
                .extracting(walk.run()::call)
                .containsExactly(Call.BOARD, Call.STATUS, moving("f3f7"), Call.BOARD);
        assertThat(described(walk(LEAP_BLOCKED, lacking("leap-blocked")).seen()))
                .endsWith("leap-blocked ACCEPTS");
    }

    @Test
    void aStatusThatDoesNotTellTheTurnSpoilsNoLaterMove() {
        Walk walk = walk(TWO_STEPS, Riverside::alwaysRed);

        assertThat(wrong(walk)).containsExactly("turn-passes WRONG");
        assertThat(walk.unreached()).isEmpty();
    }

    @Test
    void aWrongOpeningIsReportedOnce() {
        Walk walk = walk(TWO_STEPS, () -> new ReferenceGame(JUNGLE.rules()) {
            @Override
            public void newGame() {
                start(rules().opening().with(Square.parse("a9"), Position.EMPTY));
            }
        });

        assertThat(wrong(walk)).containsExactly("opening WRONG");
        assertThat(walk.unreached()).isEmpty();
    }

    @Test
    void aLoadThatThrowsIsAFailedSetUpAndARefusedMoveIsNot() {
        Walk walk = walk(LEAP, () -> new ReferenceGame(JUNGLE.rules()) {
            @Override
            public void load(String boardFile) {
                throw new IllegalStateException();
            }
        });

        assertThat(wrong(walk)).containsExactly("loads CRASHES");
        assertThat(walk.setUpFailed()).isTrue();
        assertThat(walk(LEAP, lacking("leap")).setUpFailed()).isFalse();
    }
}
