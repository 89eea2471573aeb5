package arbiter.owngame;

import static arbiter.owngame.OwnGame.GOATS;
import static arbiter.owngame.OwnGame.GOMOKU;
import static arbiter.owngame.OwnGame.KO;
import static arbiter.owngame.OwnGame.losses;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.assignment.Assignment;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SmallGamesTest {
    @Test
    void aSixThatWinsCostsLessThanNobodyWinning() {
        Assignment gomoku = GOMOKU.load();
        Map<String, Double> six = losses(gomoku, GOMOKU.playing("length == 5", "length >= 5"));
        Map<String, Double> never = losses(gomoku, GOMOKU.playing("length == 5", "length == 99"));
        assertThat(gomoku.warnings()).isEmpty();
        assertThat(six).containsOnlyKeys("ending");
        assertThat(never).containsOnlyKeys("ending");
        assertThat(six.get("ending")).isLessThan(never.get("ending"));
    }

    @Test
    void aFaultInThePieceThatMovesIsNotChargedToThePieceThatIsPlaced() {
        Assignment goats = GOATS.load();
        for (String reach : new String[] {"across + along == 1", "across <= 2 && along <= 1"}) {
            assertThat(losses(goats, GOATS.playing("across <= 1 && along <= 1", reach)))
                    .as(reach)
                    .containsOnlyKeys("goat");
        }
    }

    @Test
    void whatNoBoardFileHoldsIsReachedByPlaying() {
        Assignment ko = KO.load();
        assertThat(ko.warnings()).isEmpty();
        assertThat(losses(ko, KO.playing("cell == ko", "false"))).containsOnlyKeys("ko");
        assertThat(losses(ko, KO.playing("passes() >= 2", "passes() >= 3"))).containsOnlyKeys("ending");
        assertThat(losses(ko, KO.playing("if (PASSES.on(position))", "if (moves.isEmpty())")))
                .containsOnlyKeys("passes");
    }
}
