package arbiter.games;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.adapter.Action;
import arbiter.game.model.Hints;
import arbiter.game.model.Model;
import arbiter.game.model.Moment;
import arbiter.game.model.Solver;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected values are worked out from the handouts, or published. */
class ModelsTest {
    private static Moment<?> at(String game, String position) {
        return Moment.first(Games.model(game).orElseThrow()).then(Action.of(Moment.LOAD, position.replace('/', '\n')));
    }

    private static Moment<?> level(String game, int level) {
        Model<?> model = Games.model(game).orElseThrow();
        return Moment.first(model).then(Moment.newGame(model, level));
    }

    @Test
    void theClassicKlotskiIsSolvedInThePublished81Moves() {
        Moment<?> start = level("klotski", 5);
        List<Action> solution = Solver.solve(start).orElseThrow();

        Moment<?> end = start;
        for (Action move : solution) {
            end = end.then(move);
            assertThat(end.accepted()).isTrue();
        }
        assertThat(end.look(Moment.STATUS)).isEqualTo("SOLVED");
        assertThat(Solver.length(start, solution)).isEqualTo(81);
    }

    /** The lengths come from a separate breadth-first search. */
    @ParameterizedTest
    @CsvSource({"1, 3", "2, 8", "3, 15", "4, 32", "5, 46"})
    void eachSokobanLevelHasItsShortestSolution(int level, int steps) {
        assertThat(Solver.solve(level("sokoban", level)).orElseThrow()).hasSize(steps);
    }

    @ParameterizedTest
    @CsvSource({
        "#@$-.#, #-@$.#, PLAYING",
        "#@$.-#, #-@*-#, SOLVED",
        "#.@$-#, #.-@$#, LOST",
        "#+$--#, #.@$-#, PLAYING",
        "#@*$.#, #@*$.#, PLAYING",
        "#.$@-#, #.$-@#, PLAYING"
    })
    void sokobanStepsToTheRight(String row, String after, String status) {
        Moment<?> moved = at("sokoban", "######/" + row + "/######").then(Action.parse("move RIGHT"));

        assertThat(moved.load().text(0).lines().toList().get(1)).isEqualTo(after);
        assertThat(moved.look(Moment.STATUS)).isEqualTo(status);
    }

    @ParameterizedTest
    @CsvSource({
        "2 2 2 2, 4 4 0 0, 8",
        "2 2 2 0, 4 2 0 0, 4",
        "2 0 2 4, 4 4 0 0, 4",
        "4 2 2 0, 4 4 0 0, 4",
        "0 2 4 2, 2 4 2 0, 0",
        "0 8 0 8, 16 0 0 0, 16"
    })
    void aLineOf2048SlidesToTheLeft(String line, String after, String score) {
        Moment<?> slid = at("2048", line + " 0".repeat(12) + " score 0").then(Action.parse("slide LEFT ? 12 4"));

        assertThat(slid.look(Moment.BOARD)).startsWith(after + "\n");
        assertThat(slid.board().cells().subList(4, 16)).containsOnly("0", "4").containsOnlyOnce("4");
        assertThat(slid.look("score")).isEqualTo(score);
    }

    @ParameterizedTest
    @CsvSource({
        "gA......, 1, true",
        "aG......, 1, false",
        "hH......, 1, true",
        "hC......, 1, false",
        "sG......, 1, true",
        "gS......, 1, false",
        "sN......, 1, false",
        "nS......, 1, false",
        "n.?..G.., 5, true",
        "n.?s.G.., 5, false",
        "n.s..?.., 5, false",
        "n.s....., 5, false",
        "g?......, 1, false",
        "c......., 2, false"
    })
    void darkChessTakesAsItsHandoutSays(String row, int to, boolean allowed) {
        Moment<?> position = at("dark-chess", row + "/" + "......../".repeat(2) + ".......?/RED");

        assertThat(position.then(Action.of("move", 0, 0, 0, to)).accepted()).isEqualTo(allowed);
    }

    @Test
    void revealingEveryPieceGivesOneSetAndTheFirstDecidesTheColours() {
        Random random = new Random(1);
        Moment<?> now = level("dark-chess", 1).then(Action.parse("reveal 0 0 ? S"));
        assertThat(now.look(Moment.TURN)).isEqualTo("RED");

        for (int cell = 1; cell < 32; cell++) {
            now = now.then(Action.of("reveal", cell / 8, cell % 8), random);
        }
        assertThat(now.board().cells()).containsExactlyInAnyOrder("gaaeecchhnnsssssGAAEECCHHNNSSSSS".split(""));
    }

    @Test
    void aHintTakesTheWin() {
        assertThat(Hints.best(at("dark-chess", "hS....../......../......../.......c/RED"), new Random(1)))
                .contains(Action.parse("move 0 0 0 1"));
    }
}
