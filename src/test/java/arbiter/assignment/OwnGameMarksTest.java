package arbiter.assignment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.assignment.yaml.Rubrics;
import arbiter.grading.score.Result;
import arbiter.grading.score.TaskScore;
import arbiter.io.Text;
import arbiter.testing.Fixtures;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An instructor's game with one kind of piece, so that a fault in it touches nearly every case. */
class OwnGameMarksTest {
    private static final Path HOME = Path.of("src/test/resources/breakthrough");
    private static final Assignment BREAKTHROUGH = Rubrics.load(HOME);
    private static final String STRAIGHT_CAPTURE = "c == c0 && rows[r][c] != '.'";

    @TempDir
    Path folder;

    private Result grade(Map<String, String> edits) {
        String source = Text.read(HOME.resolve("student/MyGame.java"));
        for (Map.Entry<String, String> edit : edits.entrySet()) {
            assertThat(source).contains(edit.getKey());
            source = source.replace(edit.getKey(), edit.getValue());
        }
        Fixtures.file(folder.resolve("MyGame.java"), source.getBytes(UTF_8));
        return Fixtures.grade(BREAKTHROUGH, folder);
    }

    /** What each requirement earned, if not everything. */
    private static Map<String, BigDecimal> lacking(Result result) {
        return result.tasks().stream()
                .flatMap(task -> task.requirements().stream())
                .filter(one -> one.score().compareTo(one.max()) < 0)
                .collect(Collectors.toMap(TaskScore.Earned::id, TaskScore.Earned::score));
    }

    @Test
    void aPieceThatLacksOneMoveIsOfSomeUseAndUnwrittenMethodsEarnNothing() {
        Map<String, BigDecimal> earned = lacking(grade(Map.of(STRAIGHT_CAPTURE, "(c == c0) == (rows[r][c] != '.')")));

        assertThat(earned).containsOnlyKeys("disc", "targets", "undo");
        assertThat(earned.get("disc")).isBetween(BigDecimal.valueOf(6), BigDecimal.valueOf(20));
        assertThat(earned.get("targets")).isZero();
        assertThat(earned.get("undo")).isZero();
    }

    @Test
    void aMissedWinIsChargedBesideAFaultInThePiece() {
        Result result = grade(Map.of(STRAIGHT_CAPTURE, "false", "r == (blackToMove ? 5 : 0)", "r == 5"));

        assertThat(lacking(result)).containsOnlyKeys("disc", "ending", "targets", "undo");
        assertThat(result.diagnoses().stream().map(one -> one.text().english()))
                .anyMatch(text -> text.contains("A game is won") && text.contains("lets a game go on that is over"))
                .anyMatch(text -> text.contains("stays on its file") && text.contains("the target holds an enemy"));
    }

    @Test
    void anIllegalMoveIsDescribedByWhatMakesItIllegal() {
        assertThat(grade(Map.of("r - r0 != (blackToMove ? 1 : -1)", "Math.abs(r - r0) != 1")).diagnoses().stream()
                        .map(one -> one.text().english()))
                .anyMatch(text -> text.contains("accepts what it should refuse") && text.contains("backwards"));
    }
}
