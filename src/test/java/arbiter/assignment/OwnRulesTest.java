package arbiter.assignment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.assignment.yaml.Rubrics;
import arbiter.grading.score.Result;
import arbiter.grading.score.TaskScore;
import arbiter.io.Disk;
import arbiter.io.Text;
import arbiter.publish.ExportedFiles;
import arbiter.testing.Fixtures;
import arbiter.testing.Run;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An instructor's game, written to the rules interface. */
class OwnRulesTest {
    private static final Path FOUR = Path.of("examples/connect-four");

    @TempDir
    Path folder;

    private Path student(String find, String with) {
        String source = Text.read(FOUR.resolve("student/MyConnectFour.java"));
        assertThat(source).contains(find);
        return Fixtures.file(
                        folder.resolve("student/MyConnectFour.java"),
                        source.replace(find, with).getBytes(UTF_8))
                .getParent();
    }

    private Path newGame(String find, String with) {
        Path home = folder.resolve("game");
        Run.grader("init", home, "--new", "three in a row").expect(0);
        Path source = home.resolve("rules/ThreeInARow.java");
        assertThat(Text.read(source)).contains(find);
        Disk.write(source, Text.read(source).replace(find, with));
        return home;
    }

    @Test
    void aGameWithNoWrittenCaseIsGradedAndItsFaultsAreDescribed() {
        Assignment assignment = Rubrics.load(FOUR);
        assertThat(Text.read(FOUR.resolve("rules/ConnectFour.java")).lines()).hasSizeLessThan(80);
        assertThat(Fixtures.grade(assignment, FOUR.resolve("student")).score()).isEqualByComparingTo("100");
        Result floating = Fixtures.grade(
                assignment,
                student("row > 0 && rows[row - 1][column] == '.'", "row > 1 && rows[row - 1][column] == '.'"));
        assertThat(floating.diagnoses().get(0).text().english()).contains("disc", "accepts what it should refuse");
        assertThat(floating.diagnoses().get(0).example().message().english())
                .containsPattern("move\\([a-g]2\\) was accepted");
        assertThat(floating.tasks().get(2).requirements())
                .filteredOn(one -> one.score().compareTo(one.max()) < 0)
                .extracting(TaskScore.Earned::id)
                .containsExactly("disc");
    }

    @Test
    void aNewGameValidatesAndItsCasesNoticeEveryDerivedMistake() {
        Path home = newGame("3, 3", "3, 3");
        assertThat(Run.grader("validate", "--rubric", home).expect(0).out())
                .contains("full marks")
                .doesNotContain("Warning");
        assertThat(Run.grader("audit", "--rubric", home).expect(0).out()).contains("never-ends");
    }

    @Test
    void aHandoutThatStillStatesThreeInARowIsWarnedOf() {
        Path home = newGame("3, 3", "4, 3");
        assertThat(Run.grader("validate", "--rubric", home).expect(0).out()).contains("still states");
        Path handout = home.resolve("handout/en.md");
        Disk.write(handout, Text.read(handout).replace("`c`", "`d`"));
        assertThat(Run.grader("validate", "--rubric", home).expect(0).out()).doesNotContain("Warning");
    }

    @Test
    void aCrashIsReportedWithItsLineAndPosition() {
        Path home = newGame(
                "return position.with(move.to()",
                "if (position.count('b') == 4) { throw new IllegalStateException(); } return position.with(move.to()");
        assertThat(Run.grader("validate", "--rubric", home).expect(2).err())
                .contains("IllegalStateException at ThreeInARow.java:", "to move in this position", " 3  ");
    }

    @Test
    void aMoveThatNoFileCanHoldIsReported() {
        Path home = newGame("Move.place(square)", "new Move(square, square, '!')");
        assertThat(Run.grader("validate", "--rubric", home).expect(2).err()).contains("a move file cannot express");
    }

    @Test
    void recordedAnswersCheckWithoutTheRulesAndGiveTheSameMark() {
        Assignment assignment = Rubrics.load(FOUR);
        Map<String, byte[]> files = ExportedFiles.assignment(assignment, ExportedFiles.Reach.RECORDED, "");
        assertThat(files).containsOnlyKeys("rubric.yaml", "recorded.json");
        Path kit = Fixtures.folder(folder.resolve("kit"), files);
        assertThat(Run.grader("check", FOUR.resolve("student"), "--rubric", kit, "--failures", folder.resolve("f"))
                        .expect(0)
                        .out())
                .contains("100 / 100");
        Path noLoad = student("rows = read;", "");
        assertThat(Run.grader("check", noLoad, "--rubric", kit, "--lang", "en", "--failures", folder.resolve("f"))
                        .expect(1)
                        .out())
                .contains("load()")
                .doesNotContain("The moves of the disc");
        assertThat(Fixtures.grade(Rubrics.load(kit), noLoad).score())
                .isEqualByComparingTo(Fixtures.grade(assignment.keeping(one -> !one.hidden()), noLoad)
                        .score());
    }

    @Test
    void anInstructorsTestsCanUseTheirReference() {
        Disk.copyTree(Path.of("examples/hexapawn"), folder);
        Disk.write(folder.resolve("tests/SameTest.java"), """
            class SameTest {
                @org.junit.jupiter.api.Test void opens(arbiter.api.Game game) {
                    Hexapawn reference = new Hexapawn();
                    reference.newGame();
                    org.junit.jupiter.api.Assertions.assertEquals(reference.save(), game.save());
                }
            }""");
        Run.grader("validate", "--rubric", folder).expect(0);
        assertThat(Rubrics.load(folder).cases()).extracting(Case::id).contains("SameTest.opens");
    }
}
