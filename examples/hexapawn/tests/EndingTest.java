import static org.junit.jupiter.api.Assertions.assertEquals;

import arbiter.api.Game;
import arbiter.api.Move;
import arbiter.api.Status;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class EndingTest {
    @Test
    @DisplayName("Reaching the far rank wins")
    void farRank(Game game) throws Exception {
        game.load("p.. ..P ... w");
        game.move(Move.parse("c2c3"));
        assertEquals(Status.WHITE_WINS, game.status());
    }
}
