package arbiter.play.swing;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.api.Square;
import arbiter.assignment.yaml.Rubrics;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.games.Games;
import arbiter.play.GameOffer;
import arbiter.play.Match;
import java.nio.file.Path;
import java.util.Optional;
import javax.swing.JButton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

@EnabledIfSystemProperty(named = "gui", matches = ".*")
class PassWindowTest {
    @TempDir
    Path folder;

    @Test
    void theButtonPassesWhenThatIsLegal() throws Exception {
        GameOffer game = GameOffer.of(Rubrics.load(Path.of("src/test/resources/passing")));
        Rules rules = game.rules();
        Match match = new Match(rules, Optional.empty());
        match.restart(rules.files().fromFen("bbbb/..../..../bbbb/black"));
        try (Driver window = new Driver(folder.resolve("profiles.json"), 0)) {
            Driver.tell(() -> window.app.begin(new GameController(
                    window.app, game, match, Optional.empty(), new Seats(Side.FIRST, "", "", Optional.empty(), 0))));
            JButton pass = window.find(JButton.class, "pass");
            assertThat(Driver.ask(pass::isEnabled)).isFalse();
            window.touch(rules.board(), Square.parse("a2"));
            window.expect("status", "White to move");
            window.photograph("may-pass");
            window.click("pass");
            window.expect("status", "Black to move");
            // A step forwards slides the move that it shows.
            window.click("replay.back");
            window.click("replay.forward");
            window.expect("status", "Black to move");
            window.photograph("passed");
            assertThat(window.moves()).containsExactly("a2", "pass");
        }
    }

    @Test
    void aRefusalGivesItsRulesSentence() throws Exception {
        try (Driver window = new Driver(folder.resolve("profiles.json"), 0)) {
            window.click("start.local");
            window.clickMove(Games.named("xiangqi").orElseThrow().board(), "b1d2");
            window.expect("notice", "blocks the horse");
        }
    }
}
