package arbiter.game;

import static arbiter.testing.Boards.JUNGLE;
import static arbiter.testing.Boards.draughts;
import static arbiter.testing.Boards.move;
import static arbiter.testing.Boards.opening;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.game.rulebook.Scene;
import arbiter.games.Games;
import arbiter.io.Message;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleTest {
    private static final Rule SWIMS = Rule.of("swims", "The rat swims.");
    private static final Rule LEAPS = Rule.of("leaps", "The lion leaps.");
    private static final Position START = JUNGLE.rules().opening();

    private static Optional<String> reason(Scene scene, String move) {
        return scene.book().rules().reason(scene.position(), move(move)).map(Message::english);
    }

    @Test
    void aSwitchTurnsOneRuleOffInANewPosition() {
        Position without = START.switching(SWIMS);

        assertThat(SWIMS.on(without)).isFalse();
        assertThat(LEAPS.on(without)).isTrue();
        assertThat(without.isSwitched()).isTrue();
        assertThat(SWIMS.on(START)).isTrue();
        assertThat(START.isSwitched()).isFalse();
    }

    @Test
    void aHouseRuleIsOffUntilItIsSwitched() {
        Rule house = Rule.house("dogs-swim", "The dog swims.");

        assertThat(house.on(START)).isFalse();
        assertThat(house.on(START.switching(house))).isTrue();
    }

    @Test
    void aSwitchLastsThroughEveryChangeAndIsNoToggle() {
        Position without = START.switching(SWIMS);

        assertThat(List.of(
                        without.moved(0, 1),
                        without.with(0, 'r'),
                        without.with(Side.SECOND),
                        without.remembering("something"),
                        without.rememberingAs(START),
                        without.switching(LEAPS),
                        without.switching(SWIMS),
                        START.switchedAs(without)))
                .noneMatch(SWIMS::on);
        assertThat(SWIMS.on(without.switchedAs(START))).isTrue();
    }

    @Test
    void aRuleIsKnownByItsId() {
        Rule reworded = Rule.of("swims", "river", 3, "The rat may enter the river.");

        assertThat(reworded).isEqualTo(SWIMS).hasSameHashCodeAs(SWIMS).isNotEqualTo(LEAPS);
        assertThat(reworded.on(START.switching(SWIMS))).isFalse();
    }

    @Test
    void theReasonForARefusalIsTheRuleWithoutWhichTheMoveIsLegal() {
        assertThat(reason(opening(JUNGLE), "c3c4")).contains("No other animal enters the river.");
        assertThat(reason(opening(JUNGLE), "c3d4")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "4k3/8/8/8/8/8/3p4/R3K3 w Q - 0 1, e1c1, pawn",
        "4k2r/6Q1/8/8/8/8/8/4K3 b k - 0 1, e8g8, queen",
        "8/8/8/8/8/8/6k1/4K2R w K - 0 1, e1g1, one step"
    })
    void theRuleByWhichAnEnemyAttacksIsNoReason(String board, String castling, String enemy) {
        Rules chess = Games.known("chess").orElseThrow().rules();
        Position position = Example.of(chess, board, "").start();

        assertThat(chess.refusal(position, move(castling))).isPresent();
        assertThat(chess.reason(position, move(castling)).map(Message::english).orElse(""))
                .doesNotContain(enemy);
    }

    @Test
    void aStepIsRefusedBecauseCapturingIsCompulsoryAndNotBecauseJumpsExist() {
        Scene scene = draughts("""
                . . . . . . . .
                . . . . . . . .
                . . . . . . . .
                . . . . . . . .
                . . . w . . . .
                . . b . . . . .
                . . . . . . . .
                . . . . . . . .
                black
                """);

        assertThat(reason(scene, "c3b4")).contains("A side that can capture must do so.");
    }
}
