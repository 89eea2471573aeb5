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
    void aBoardThatSeveralRulesMakeIsNotPutDownToOne() {
        Diagnosis card =
                card("2048", "score += 2 * tile; mayMerge = false;", "score += 2 * tile; mayMerge = false; count++;");

        assertThat(card.text().english()).startsWith("Something goes wrong in moves that this rule bears on");
    }

    @Test
    void noPieceIsTakenAwayThatGivesARefusalAnotherReason() {
        Diagnosis card = card("othello", "MoveError.INVALID_TO_POSITION", "MoveError.INVALID_MOVE_PATTERN");

        assertThat(card.example().contrast()).isNull();
    }
}
