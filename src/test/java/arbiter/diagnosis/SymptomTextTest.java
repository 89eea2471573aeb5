package arbiter.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.bench.fairness.BenchGame;
import arbiter.publish.demo.ExampleClass.Edit;
import arbiter.testing.Fixtures;
import arbiter.testing.Slow;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A card says in which way an answer is wrong. Each expected phrase follows from what the written fault does. */
class SymptomTextTest {
    @TempDir
    Path folder;

    private List<String> cards(String game, List<Edit> edits) {
        return Fixtures.cards(game, edits, folder).stream()
                .map(card -> card.text().english())
                .toList();
    }

    @Slow
    @ParameterizedTest(name = "{1}")
    @CsvSource(
            delimiter = '|',
            value = {
                "othello | new-game-stays-over | ends a game that should go on",
                "othello | tie-goes-to-white | ends the game with the wrong result",
                "draughts | targets-ignore-chain | lists a move in targets() that is not legal",
                "chess | machine-drops-promotion-letter | chooses a move that is not allowed",
                "chess | passed-cell-saved-only-if-capturable | it has \"-\" where",
                "2048 | stuck-checked-before-won | returns LOST from status() where it should return WON",
                "2048 | no-choice-without-merge | chooses a move that is not allowed",
                "dark-chess | machine-scans-four-columns | gives no move although there is one",
                "klotski | broken-blocks-accepted | accepts a damaged or missing save",
                "sokoban | refused-save-resets-steps | changes the game in hand although it refuses the save",
                "2048 | history-survives-load | just when load() was called after some moves",
                "sokoban | refused-move-enters-history | just when an earlier move had to leave the board",
                "jungle | land-rat-takes-swimmer | just when the move starts on land and the move ends on the river"
            })
    void namesTheWay(String game, String id, String phrase) {
        List<Edit> edits = BenchGame.named(game).faults(List.of(14, 15)).stream()
                .filter(fault -> fault.id().equals(id))
                .findFirst()
                .orElseThrow()
                .edits();

        assertThat(cards(game, edits)).first().asString().contains(phrase);
    }

    @Slow
    @Test
    void aLoadThatNeverWorksIsNotBlamedOnRestarts() {
        assertThat(cards("2048", List.of(new Edit("Snapshot saved = SaveFile.read(file);", "Snapshot saved = null;"))))
                .first()
                .asString()
                .contains("loadFrom()", "every time")
                .doesNotContain("started again");
    }

    @Test
    void aRefusalWithTheWrongErrorIsNotCalledABrokenRule() {
        assertThat(cards("jungle", List.of(new Edit("BoardError.UNKNOWN_PIECE", "BoardError.INVALID_HEADER"))))
                .singleElement()
                .asString()
                .startsWith("The refusal is right, but not its error")
                .doesNotContain("every time");
    }

    @Test
    void aLoadThatChecksNothingHasOneCardThoughSomeBoardsCrashIt() {

        List<Edit> unchecked =
                List.of(new Edit("public void load(String boardFile) throws InvalidBoardException {", """
public void load(String boardFile) {
    try {
        read(boardFile);
    } catch (InvalidBoardException bad) {
        if (bad.error() == BoardError.INVALID_DIMENSION) {
            throw new IndexOutOfBoundsException();
        }
    }
}

private void read(String boardFile) throws InvalidBoardException {"""));

        assertThat(cards("jungle", unchecked)).singleElement().asString().contains("InvalidBoardException");
    }
}
