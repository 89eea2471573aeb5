package arbiter.grading.score;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.assignment.Assignment;
import arbiter.assignment.yaml.Rubrics;
import arbiter.io.Message;
import arbiter.testing.Fixtures;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The small rubric has 4 points for two cases, 6 for three, and 5 by hand. */
class ScorerTest {
    @TempDir
    Path folder;

    private Result score(Verdict verdict, Adjustments adjustments, String... failing) {
        Assignment assignment = Rubrics.load(Fixtures.smallRubric(folder, ""));
        List<CaseResult> cases = assignment.cases().stream()
                .map(one -> CaseResult.of(
                        one,
                        List.of(failing).contains(one.id()) ? Outcome.FAILED : Outcome.PASSED,
                        Message.none(),
                        null))
                .toList();
        return new Scorer(assignment)
                .score(
                        "ann",
                        new Examination(
                                verdict,
                                Message.none(),
                                Message.none(),
                                "",
                                List.of(),
                                List.of(),
                                List.of(),
                                cases,
                                List.of()),
                        adjustments,
                        "");
    }

    @Test
    void aTasksPointsAreSharedByWeight() {
        Result result = score(Verdict.GRADED, Adjustments.NONE, "horse-leg", "cannon");
        assertThat(result.score()).isEqualByComparingTo("6");
        assertThat(result.state()).isEqualTo(State.PROVISIONAL);
        assertThat(result.stateReason().english()).isEqualTo("Still to be marked by hand: gui.");
    }

    @Test
    void latenessTakesItsPartOfAllThatWasEarned() {
        assertThat(score(
                                Verdict.GRADED,
                                new Adjustments(Map.of("gui", new BigDecimal("4.5")), BigDecimal.TEN),
                                "soldier")
                        .score())
                .isEqualByComparingTo("11.25");
    }

    @Test
    void aFaultOfOursGivesNoScore() {
        assertThat(score(Verdict.GRADER_ERROR, Adjustments.NONE).score()).isNull();
    }
}
