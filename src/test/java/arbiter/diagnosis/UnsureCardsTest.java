package arbiter.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.assignment.Assignment;
import arbiter.assignment.yaml.Rubrics;
import arbiter.grading.score.Diagnosis;
import arbiter.io.Disk;
import arbiter.publish.demo.ExampleClass;
import arbiter.publish.demo.ExampleClass.Edit;
import arbiter.testing.Fixtures;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A card claims no more than the cases have shown. */
class UnsureCardsTest {
    @TempDir
    Path folder;

    private Diagnosis card(String game, String find, String with) {
        new ExampleClass(game)
                .edited(List.of(new Edit(find, with)))
                .forEach((name, text) -> Disk.write(folder.resolve(name), text));
        Assignment assignment = Rubrics.load(Rubrics.builtInRubric(game))
                .keeping(one -> !one.topic().isStrength());
        return Fixtures.grade(assignment, folder).diagnoses().get(0);
    }

    @Test
    void aBoardThatTheLackOfOneRuleGivesIsPutDownToIt() {
        Diagnosis card =
                card("2048", "score += 2 * tile; mayMerge = false;", "score += 2 * tile; mayMerge = false; count++;");

        assertThat(card.text().english()).startsWith("This rule is broken: \"The tiles behind a merge close up");
    }

    @Test
    void aWrongSaveIsSaidOnceThoughHiddenCasesShowItToo() {
        Diagnosis card =
                card("xiangqi", "text.append(board.line(row))", "text.append(board.line(row).replace('h', 'e'))");

        assertThat(card.text().english()).contains("saves the wrong text").doesNotContain("gives the wrong answer");
    }

    @Test
    void aBoardThatSeveralRulesMakeIsNotPutDownToOne() {
        Diagnosis card = card("2048", "values[count - 1] = 2 * tile;", "values[count - 1] = (upright ? 4 : 2) * tile;");

        assertThat(card.text().english()).startsWith("Something goes wrong in moves that this rule bears on");
    }

    @Test
    void noPieceIsTakenAwayThatGivesARefusalAnotherReason() {
        Diagnosis card = card("othello", "MoveError.INVALID_TO_POSITION", "MoveError.INVALID_MOVE_PATTERN");

        assertThat(card.example().contrast()).isNull();
    }

    @Test
    void aTurnThatARefusalPassesBreaksTheRuleOfRefusals() {
        Diagnosis card = card(
                "dark-chess",
                "if (!allows(fromRow, fromColumn, toRow, toColumn)) {",
                "if (!allows(fromRow, fromColumn, toRow, toColumn)) { if (turn != Turn.NONE && status() == Status.PLAYING) { turn = other(turn); }");

        assertThat(card.text().english()).startsWith("This rule is broken: \"A refused move changes nothing");
    }

    @Test
    void aValueThatIsNeverShownIsNamedAndLoadIsNotCalledBroken() {
        Diagnosis card =
                card("2048", "return tiles[row][column];", "return tiles[row][column] == 8 ? 6 : tiles[row][column];");

        assertThat(card.text().english())
                .startsWith("Either this rule is broken, or a square is shown wrongly")
                .contains("has \"6\" where \"8\" belongs");
    }

    @Test
    void aProgramThatExitsIsToldSo() {
        Diagnosis card = card(
                "xiangqi",
                "public boolean inCheck() {",
                "public boolean inCheck() { if (!redToMove && history.size() == 1) { System.exit(0); }");

        assertThat(card.text().english()).contains("calls System.exit");
    }
}
