package arbiter.play.swing;

import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_UP;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.adapter.Action;
import arbiter.game.model.Moment;
import arbiter.game.model.Plays;
import arbiter.games.Games;
import arbiter.io.Message;
import arbiter.play.ModelMatch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** Takes over the mouse, as {@link WindowTest} does. */
@org.junit.jupiter.api.condition.EnabledIfSystemProperty(named = "gui", matches = ".*")
@ExtendWith(TakesTheMouse.class)
class ModelWindowTest {
    private Driver window;

    @BeforeEach
    void open(@TempDir Path folder) throws Exception {
        window = new Driver(folder.resolve("profiles.json"), 0);
    }

    @AfterEach
    void close() {
        window.close();
    }

    @Test
    void sokobanIsSolvedWithTheArrowKeysAndSaysWhyAStepIsRefused() throws IOException {
        window.photograph("start-with-puzzles");
        window.click("sokoban");
        window.touchCell(0, 0, 0, 0);
        window.keys(VK_UP);
        window.expect("remark", "A step into a wall is refused.");
        IntStream.of(VK_DOWN, VK_RIGHT, VK_RIGHT).forEach(window::keys);
        window.expect("standing", "Solved");
        assertThat(window.expect("facts", "Steps")).contains("Steps: 3");
        window.select("level", 4);
        window.click("hint");
        window.expect("remark", "Enter plays it");
        window.keys(VK_ENTER);
        window.expect("facts", "Steps: 1");
        window.photograph("sokoban");
    }

    @Test
    void aKlotskiBlockIsDraggedAndThenFollowsTheArrowKeys() throws IOException {
        window.click("klotski");
        window.select("level", 5);
        window.touchCell(4, 0, 4, 1);
        window.expect("facts", "Steps: 1");
        window.keys(VK_RIGHT);
        window.expect("facts", "Steps: 2");
        window.photograph("klotski");
        window.click("undo");
        assertThat(window.expect("facts", "Steps: 1")).isNotEmpty();
    }

    @Test
    void slidesIn2048Score() throws IOException {
        ModelMatch match = new ModelMatch(
                Games.model("2048").orElseThrow(), Message.of("game.2048"), Optional.empty(), new Random(1));
        match.make(Action.of(Moment.LOAD, "2 2 0 0  4 8 16 0  32 64 128 0  256 512 1024 0  score 100"));
        Driver.tell(() -> window.app.showModel(match, false));
        window.touchCell(0, 3, 0, 3);
        window.keys(VK_LEFT);
        assertThat(window.expect("facts", "Score: 104")).isNotEmpty();
        window.photograph("2048");
    }

    @Test
    void theMachineAnswersInDarkChess() throws IOException {
        ModelMatch match = new ModelMatch(
                Games.model("dark-chess").orElseThrow(),
                Message.of("game.dark-chess"),
                Optional.empty(),
                new Random(1));
        match.make(Action.of(Moment.LOAD, "??s.gH.?  ?.N..e.?  ?cA.?S..  ??.n.??G  RED"));
        Driver.tell(() -> window.app.showModel(match, true));
        window.touchCell(0, 4, 0, 4);
        window.touchCell(0, 5, 0, 5);
        window.expect("standing", "Black to move");
        window.expect("standing", "Red to move");
        assertThat(Driver.ask(() -> Plays.calls(match.now())))
                .hasSize(3)
                .element(1)
                .isEqualTo(Action.parse("move 0 4 0 5"));
        window.photograph("dark-chess");
    }
}
