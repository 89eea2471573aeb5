import static org.junit.jupiter.api.Assertions.assertEquals;

import arbiter.api.Game;
import arbiter.api.Move;
import arbiter.api.Status;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("hidden")
class BlockadeTest {
    @Test
    @DisplayName("A side with no move loses")
    void noMove(Game game) throws Exception {
        game.load("p.. ... P.. b");
        game.move(Move.parse("a3a2"));
        assertEquals(Status.BLACK_WINS, game.status());
    }
}
