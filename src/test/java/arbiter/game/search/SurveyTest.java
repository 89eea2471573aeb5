package arbiter.game.search;

import static arbiter.testing.Boards.JUNGLE;
import static arbiter.testing.Boards.jungle;
import static arbiter.testing.Boards.move;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.game.Board;
import arbiter.game.rulebook.Scene;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SurveyTest {
    private final Sightings sightings = new Sightings();
    private final Habitat habitat = new Habitat(JUNGLE.rules(), List.of());
    private final Survey survey = new Survey(sightings, habitat, new Random(1), () -> true);
    private final Scene scene = jungle("""
            . . # * # . .
            . . . w . . .
            . . . . . . .
            . ~ ~ . ~ ~ .
            . R ~ t ~ ~ .
            . ~ ~ . ~ ~ .
            . . . . . . .
            . . . # . . .
            . . # * # . .
            red
            """);

    private List<String> found() {
        return sightings.pick(1, (sighting, sorts) -> sighting).stream()
                .map(one -> one.rule() + " " + one.move())
                .toList();
    }

    @Test
    void aSceneShowsTheRulesOfItsLegalMovesItsForbiddenOnesAndItsEndings() {
        survey.of(scene, List.of());

        assertThat(found()).contains("leap d5g5", "leap-blocked d5a5", "only-rat-swims d5e5", "den-wins d8d9");
    }

    @Test
    void aCloseLookAtAMoveAddsItsBoardAndTurn() {
        survey.of(scene, move("d5g5"), true);

        assertThat(found()).contains("leap d5g5", "moves-piece d5g5", "turn-passes d5g5");
    }

    @Test
    void theHabitatLearnsFromAMoveUnlessItEndsTheGame() {
        Board board = JUNGLE.rules().board();
        survey.of(scene, List.of());

        assertThat(habitat.canStand('t', board.cell("g5"))).isTrue();
        assertThat(habitat.shapes()).contains(new Habitat.Shape(3, 0));
        assertThat(habitat.canStand('w', board.cell("d9"))).isFalse();
    }

    @Test
    void aFinishedGameOrAnUnfairSceneShowsNothing() {
        survey.of(scene.then(move("d8d9")), List.of(move("b5b6")));
        new Survey(sightings, habitat, new Random(1), () -> false).of(scene, List.of());

        assertThat(found()).isEmpty();
    }
}
