package arbiter.game.rulebook;

import static arbiter.testing.Boards.draughts;
import static arbiter.testing.Boards.ids;
import static arbiter.testing.Boards.jungle;
import static arbiter.testing.Boards.move;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MovePointsTest {
    private final Scene river = jungle("""
            . . # * # . .
            . . . # . . .
            . . . . . D .
            . ~ ~ . ~ ~ .
            . R ~ t ~ ~ .
            . ~ ~ . ~ ~ .
            . . . . . l c
            . . . # . . .
            . . # * # . .
            red
            """);

    @Test
    void aMoveThatSeveralRulesAllowTestsTheLastAndRestsOnTheOthers() {
        MovePoints leap = new MovePoints(river, move("f3f7"));

        assertThat(leap.answer().rule().id()).isEqualTo("leap-takes");
        assertThat(leap.answer().negative()).isFalse();
        assertThat(ids(leap.answer().restsOn())).containsExactly("takes", "leap");
        assertThat(leap.board().rule()).isEqualTo(CommonRules.CAPTURES);
        assertThat(leap.hasEffects()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"d5a5, leap-blocked", "d5d7, step", "g3h3, on-the-board", "f7f8, own-pieces", "f3g3, free-square"})
    void aRefusalTestsTheRuleThatForbidsTheMove(String move, String rule) {
        Point answer = new MovePoints(river, move(move)).answer();

        assertThat(answer.rule().id()).isEqualTo(rule);
        assertThat(answer.negative()).isTrue();
    }

    @Test
    void aStepThatTwoRulesForbidTestsTheLaterAndNotHowThePieceSteps() {
        Scene bank = jungle("""
                . . # * # . .
                . . . # . . .
                . . . . . D .
                . ~ ~ . ~ ~ .
                . ~ R t ~ ~ .
                . ~ ~ . ~ ~ .
                . . . . . . .
                . . . # . . .
                . . # * # . .
                red
                """);

        Point twiceForbidden = new MovePoints(bank, move("d5c5")).answerInFull();
        assertThat(twiceForbidden.ifTelling().rule().id()).isEqualTo("none-across-bank");
        assertThat(twiceForbidden.rule().id())
                .as("a refusal shows neither rule")
                .isEqualTo("step");
        Point tooFar = new MovePoints(bank, move("d5d7")).answerInFull();
        assertThat(tooFar.rule().id()).isEqualTo("step");
        assertThat(tooFar.ifTelling()).isNull();
    }

    @Test
    void aRuleWithAnErrorOfItsOwnAnswersForItsName() {
        assertThat(new MovePoints(river, move("g3h3")).errorName().rule()).isEqualTo(CommonRules.ON_THE_BOARD);
        assertThat(new MovePoints(river, move("d5a5")).errorName().rule()).isEqualTo(CommonRules.NAMES_ERROR);
    }

    @Test
    void theLooksAfterARefusalTestThatNothingChanged() {
        MovePoints blocked = new MovePoints(river, move("d5a5"));

        assertThat(blocked.board().rule()).isEqualTo(CommonRules.REFUSAL_CHANGES_NOTHING);
        assertThat(blocked.status()).extracting(Point::rule).containsOnly(CommonRules.REFUSAL_CHANGES_NOTHING);
    }

    @Test
    void aJumpOntoTheFarRankIsJudgedApartOnItsAnswerBoardAndStatus() {
        MovePoints jump = new MovePoints(draughts("""
                . . . . . . . .
                . . . . w . . .
                . . . b . . . .
                . . . . . . . .
                . . . . . . . .
                . . . . . . . .
                . . . . . . . .
                . . . . . . . .
                black
                """), move("d6f8"));

        assertThat(jump.answer().rule().id()).isEqualTo("jump");
        assertThat(jump.hasEffects()).isTrue();
        assertThat(jump.board().rule().id()).isEqualTo("crowning");
        assertThat(ids(jump.board().restsOn())).contains("jump-removes");
        assertThat(jump.status()).extracting(point -> point.rule().id()).containsExactly("no-pieces");
        assertThat(new MovePoints(jump.after(), move("f8e7")).answer().rule()).isEqualTo(CommonRules.OVER_REFUSES);
    }
}
