package arbiter.assignment.trials;

import static arbiter.testing.Boards.DRAUGHTS;
import static arbiter.testing.Boards.draughts;
import static arbiter.testing.Boards.loading;
import static arbiter.testing.Boards.move;
import static arbiter.testing.Boards.moving;
import static arbiter.testing.Boards.opening;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.assignment.Trial;
import arbiter.game.Side;
import arbiter.game.rulebook.Scene;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RoutesTest {
    private final Routes routes = new Routes(DRAUGHTS.rules());

    @Test
    void aPositionIsLoadedAsItIsWithTheOtherSideNamedOrOneMoveEarlier() {
        Scene start = opening(DRAUGHTS);
        Scene after = start.then(move("a3b4"));
        Scene otherSide = Scene.at(start.book(), after.position().with(Side.FIRST));

        assertThat(routes.to(after.position(), true))
                .containsExactly(
                        Map.entry(Trial.Way.LOAD, List.of(loading(after))),
                        Map.entry(Trial.Way.OTHER_HEADER, List.of(loading(otherSide))),
                        Map.entry(Trial.Way.WAITING_MOVE, List.of(loading(start), moving("a3b4"))));
        assertThat(routes.to(after.position(), false)).doesNotContainKey(Trial.Way.WAITING_MOVE);
    }

    @Test
    void aManOnItsHomeRankCannotHaveMadeAWaitingMove() {
        Scene scene = draughts("""
                . . . w . . . .
                . . . . . . . .
                . . . . . . . .
                . . . . . . . .
                . . . . . . . .
                . . b . . . . .
                . . . . . . . .
                . . . . . . . .
                black
                """);

        assertThat(routes.to(scene.position(), true)).containsOnlyKeys(Trial.Way.LOAD, Trial.Way.OTHER_HEADER);
    }
}
