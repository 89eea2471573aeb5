package arbiter.assignment.trials;

import static arbiter.testing.Boards.JUNGLE;
import static arbiter.testing.Boards.ids;
import static arbiter.testing.Boards.loading;
import static arbiter.testing.Boards.move;
import static arbiter.testing.Boards.moving;
import static arbiter.testing.Boards.opening;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.api.MoveError;
import arbiter.api.Square;
import arbiter.assignment.Expectation;
import arbiter.game.Rule;
import arbiter.game.rulebook.CommonRules;
import arbiter.game.rulebook.Point;
import arbiter.game.rulebook.Rulebook;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.List;
import org.junit.jupiter.api.Test;

class CallPointsTest {
    private static final Call BOARD_FILE = loading(opening(JUNGLE));

    private static CallPoints.Made last(Call... calls) {
        CallPoints points = new CallPoints(
                new Rulebook(JUNGLE), any -> false, JUNGLE.rules().opening());
        CallPoints.Made made = points.make(Call.START);
        for (Call call : calls) {
            made = points.make(call);
        }
        return made;
    }

    private static Rule tested(Call... calls) {
        return last(calls).own().rule();
    }

    @Test
    void aStartTestsTheOpeningAndWhoMovesFirst() {
        assertThat(last().board().get().rule()).isEqualTo(CommonRules.OPENING);
        assertThat(last().status().get()).extracting(Point::rule).containsOnly(CommonRules.FIRST_TURN);
    }

    @Test
    void aLoadTestsMoreWhenItsLayoutIsUnusualOrItReplacesAGame() {
        assertThat(tested(BOARD_FILE)).isEqualTo(CommonRules.LOADS);
        assertThat(tested(new Call.Load(((Call.Load) BOARD_FILE).text() + "\n")))
                .isEqualTo(CommonRules.LOADS_ANY_LAYOUT);
        assertThat(tested(moving("c3d3"), BOARD_FILE)).isEqualTo(CommonRules.LOAD_REPLACES);
    }

    @Test
    void aBadBoardTestsItsRefusalAndThenThatNothingChanged() {
        CallPoints.Made made = last(new Call.Load(".......\nred\n"));

        assertThat(made.own().rule()).isEqualTo(CommonRules.BAD_SIZE);
        assertThat(made.board().get().rule()).isEqualTo(CommonRules.BAD_BOARD_CHANGES_NOTHING);
    }

    @Test
    void aMoveFileTestsTheHardestThingInIt() {
        assertThat(tested(new Call.Play("c3d3\n"))).isEqualTo(CommonRules.PLAYS_FILE);
        assertThat(tested(moving("c3d3"), new Call.Play("c7d7\n"))).isEqualTo(CommonRules.PLAYS_ON);
        assertThat(tested(moving("c3d3"), new Call.Play("c7d7 # a reply\n"))).isEqualTo(CommonRules.PLAYS_ANY_LAYOUT);
        assertThat(tested(new Call.Play("c3c4\nc3d3\n"))).isEqualTo(CommonRules.SKIPS_REFUSED);
        assertThat(tested(new Call.Play("c3c4\nwolf\n"))).isEqualTo(CommonRules.SKIPS_MALFORMED);
    }

    @Test
    void anUndoIsTestedByWhatCameBeforeIt() {
        assertThat(tested(Call.UNDO)).isEqualTo(CommonRules.NOTHING_TO_UNDO);
        assertThat(tested(moving("c3d3"), Call.UNDO)).isEqualTo(CommonRules.UNDOES);
        assertThat(tested(moving("c3d3"), moving("c7d7"), Call.UNDO, Call.UNDO)).isEqualTo(CommonRules.UNDO_REPEATS);
    }

    @Test
    void aMoveAfterAnUndoTestsTheUndoAndRestsOnItsOwnRule() {
        Point again = last(moving("c3d3"), Call.UNDO, moving("c3d3")).own();

        assertThat(again.rule()).isEqualTo(CommonRules.UNDOES);
        assertThat(ids(again.restsOn())).contains("step");
    }

    @Test
    void targetsStandsForTheLegalMovesOfItsSquare() {
        assertThat(last(new Call.Targets(Square.parse("a1"))).legal())
                .containsExactlyInAnyOrder(move("a1a2"), move("a1b1"));
        assertThat(tested(new Call.Targets(Square.parse("a9")))).isEqualTo(CommonRules.NO_TARGETS);
    }

    @Test
    void theNameOfAnErrorIsAPointOnlyWhereTheCaseAsksForIt() {
        CallPoints.Made swim = last(moving("c3c4"));
        Expectation named = new Expectation.Refusal(List.of(MoveError.INVALID_MOVE_PATTERN), Reply.Refused.NO_LINE);

        assertThat(swim.answer(Expectation.ANY_REFUSAL))
                .extracting(Point::aspect)
                .containsExactly(Point.Aspect.ANSWER);
        assertThat(swim.answer(named))
                .extracting(Point::aspect)
                .containsExactly(Point.Aspect.ANSWER, Point.Aspect.ERROR_NAME);
    }
}
