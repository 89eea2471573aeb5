package arbiter.game.rulebook;

import static arbiter.testing.Boards.DRAUGHTS;
import static arbiter.testing.Boards.draughts;
import static arbiter.testing.Boards.ids;
import static arbiter.testing.Boards.move;
import static arbiter.testing.Boards.opening;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class StatusPointsTest {
    private static List<String> points(Scene scene) {
        return StatusPoints.of(scene, List.of()).stream()
                .map(point -> point.aspect() + (point.negative() ? " not: " : ": ") + point.rule())
                .toList();
    }

    @Test
    void theTurnIsTestedOnlyAfterAMove() {
        assertThat(points(opening(DRAUGHTS))).containsExactly("END not: goes-on");
        assertThat(points(opening(DRAUGHTS).then(move("c3d4"))))
                .containsExactly("END not: goes-on", "TURN: turn-passes");
    }

    @Test
    void aDoubleJumpTestsTheChainAndThenTheEnding() {
        Scene halfWay = draughts("""
                . . . . . . . .
                . . . . . . . .
                . . . . . w . .
                . . . . . . . .
                . . . w . . . .
                . . b . . . . .
                . . . . . . . .
                . . . . . . . .
                black
                """).then(move("c3e5"));

        assertThat(points(halfWay)).containsExactly("END: chain", "TURN: chain");
        assertThat(points(halfWay.then(move("e5g7")))).containsExactly("END: no-pieces");
    }

    @Test
    void aNewKingThatCouldJumpOnTestsThatCrowningEndsTheTurn() {
        Scene crowned = draughts("""
                . . . . . . . .
                . . . . w . w .
                . . . b . . . .
                . . . . . . . .
                . . . . . . . .
                . . . . . . . .
                . . . . . . . .
                . . . . . . . .
                black
                """).then(move("d6f8"));

        assertThat(points(crowned)).contains("TURN not: crowning-ends-turn");
    }

    @Test
    void aBlockedSideTestsTheEndingAndOnlyTouchesTheRulesThatBlockIt() {
        Scene blocked = draughts("""
                . . . . . . . .
                . . . . . . . .
                . . . . . . . .
                . . . . . . . .
                . . . . . . . .
                w . . . . . . .
                . b . . . . . .
                . . b . . . . .
                white
                """);
        Point end = StatusPoints.of(blocked, List.of()).get(0);

        assertThat(points(blocked)).containsExactly("END: no-move");
        assertThat(ids(end.touches())).containsExactly("man-never-back", "jump-landing");
        assertThat(end.bystanders()).containsExactly("man");
    }
}
