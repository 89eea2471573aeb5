package arbiter.owngame;

import static arbiter.owngame.OwnGame.GOATS;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.assignment.Assignment;
import arbiter.assignment.Reference;
import arbiter.assignment.yaml.Rubrics;
import arbiter.diagnosis.Audit;
import arbiter.io.Disk;
import arbiter.testing.Run;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LineAuditTest {
    private static final String TASK = "tasks: [{id: play, points: 1, cases: cases}]";

    @TempDir
    Path folder;

    private List<Audit.Line> lines() {
        Assignment assignment = Rubrics.load(folder);
        return new Audit(assignment, (Reference.Ruled) assignment.reference()).lines((done, all) -> {});
    }

    @Test
    void theLinesThatNoCaseTestsAreNamedAndTheWrittenCasesCloseThem() {
        Disk.write(folder.resolve("cases/first.yaml"), "cases: [{id: first, allowed: [a1, c1c2]}]");
        GOATS.copy(folder, TASK);
        assertThat(Run.grader("audit", "--rubric", folder, "--out", folder.resolve("cases"))
                        .expect(1)
                        .out())
                .contains("Unnoticed: Goats.java:", "across <= 1", "return PIECES.win(side)");
        Run.grader("validate", "--rubric", folder).expect(0);
        // A line gets one case at a time, and may hold several conditions.
        for (int round = 0; round < 8 && !lines().isEmpty(); round++) {
            String suffix = "-" + round;
            lines().forEach(line -> line.witness()
                    .forEach((file, text) -> Disk.write(
                            folder.resolve("cases/more" + suffix + file),
                            text.replaceFirst("(id: \\S+)", "$1" + suffix))));
        }
        assertThat(lines()).allMatch(line -> line.witness().isEmpty());
    }

    @Test
    void aBranchThatNothingTakesIsNamedWithoutACaseAndCodeThatNoCallReachesIsNot() {
        GOATS.copy(folder, "", "public Status status(Position position) {", """
                public int unused(int n) { return n > 3 ? 1 : 2; }
                public Status status(Position position) {
                    if (position.count('X') > 30) return Status.DRAW;
                """);
        assertThat(lines())
                .noneMatch(line -> line.source().contains("unused"))
                .anyMatch(
                        line -> line.source().contains("> 30") && line.witness().isEmpty());
    }
}
