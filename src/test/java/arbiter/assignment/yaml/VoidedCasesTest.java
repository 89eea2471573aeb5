package arbiter.assignment.yaml;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.assignment.Assignment;
import arbiter.testing.Fixtures;
import arbiter.testing.Run;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VoidedCasesTest {
    private static final String DERIVED_TASK = "  - {id: init, points: 1, derive: opening}\n";

    @TempDir
    Path folder;

    @Test
    void aDerivedCaseThatIsGoneIsAWarning() {
        Path rubric = Fixtures.smallRubric(folder, "void: [play-derived-horse-99, horse-leg, play-secret-horse-99]\n");
        Fixtures.folder(folder.resolve("class/bo"), Fixtures.sources("", Fixtures.NO_LEG));
        String[] warnings = {
            "Warning: " + rubric + ":8: the derived case 'play-derived-horse-99' no longer exists",
            "Warning: " + rubric + ":8: the derived case 'play-secret-horse-99' no longer exists"
        };

        assertThat(Run.grader("validate", "--rubric", rubric).expect(0).out()).contains(warnings);
        assertThat(Run.grader("grade", folder.resolve("class"), "--rubric", rubric, "--out", folder.resolve("out"))
                        .expect(0)
                        .err())
                .contains(warnings);
        assertThat(Fixtures.column(folder.resolve("out/grades.csv"), "horse")).containsEntry("bo", "4");
    }

    @Test
    void aDerivedCaseThatExistsIsVoided() {
        String id = Rubrics.load(Fixtures.smallRubric(folder, DERIVED_TASK)).cases().stream()
                .filter(one -> one.id().contains("-derived-"))
                .findFirst()
                .orElseThrow()
                .id();
        Assignment assignment = Rubrics.load(Fixtures.smallRubric(folder, DERIVED_TASK + "void: " + id));

        assertThat(assignment.voided()).containsExactly(id);
        assertThat(assignment.warnings()).isEmpty();
    }

    @Test
    void anyOtherUnknownCaseIsAnError() {
        Path rubric = Fixtures.smallRubric(folder, "void: [horse-lge]\n");

        assertThat(Run.grader("validate", "--rubric", rubric).expect(2).err()).contains("unknown case 'horse-lge'");
    }
}
