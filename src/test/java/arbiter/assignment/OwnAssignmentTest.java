package arbiter.assignment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.assignment.yaml.Rubrics;
import arbiter.grading.score.Result;
import arbiter.io.Archives;
import arbiter.io.Disk;
import arbiter.io.Text;
import arbiter.publish.demo.ExampleClass;
import arbiter.testing.Fixtures;
import arbiter.testing.Run;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Assignments that are not about a built-in game. */
class OwnAssignmentTest {
    private static final Path HEXAPAWN = Path.of("examples/hexapawn");

    @TempDir
    Path folder;

    private Result hexapawn(String find, String with) {
        String source = Text.read(HEXAPAWN.resolve("reference/Hexapawn.java")).replace("Hexapawn", "Mine");
        assertThat(source).contains(find);
        Disk.write(folder.resolve("Mine.java"), source.replace(find, with));
        return Fixtures.grade(Rubrics.load(HEXAPAWN), folder.resolve("Mine.java"));
    }

    @Test
    void anInstructorsGameAndTestsGradeWithNoChangeToArbiter() {
        Run.grader("validate", "--rubric", HEXAPAWN).expect(0);
        assertThat(hexapawn("white", "first").score()).isEqualByComparingTo("10");

        Result wrong = hexapawn("overrun || stuck", "overrun");
        assertThat(wrong.score()).isEqualByComparingTo("8");
        assertThat(wrong.failures())
                .singleElement()
                .satisfies(one -> assertThat(one.message().english()).contains("BLACK_WINS", "WHITE_TURN"));
    }

    @Test
    void aProgramThatExitsUnderAJupiterTestCostsThatTestAlone() {
        Result result = hexapawn("if (overrun || stuck) {", "if (overrun) { System.exit(0); } if (stuck) {");
        assertThat(result.failures()).singleElement().satisfies(one -> {
            assertThat(one.id()).isEqualTo("EndingTest.farRank");
            assertThat(one.message().english()).contains("System.exit");
        });
    }

    @Test
    void aMissingClassOrWrongSignatureIsNamedAndCostsOnlyItsOwnCases() {
        ExampleClass example = new ExampleClass("chess-pieces");
        example.edited(example.students().get("king-arguments-swapped"))
                .forEach((name, text) -> Disk.write(folder.resolve(name), name.equals("Rook.java") ? "" : text));
        Result result = Fixtures.grade(Rubrics.load(Rubrics.builtInRubric("chess-pieces")), folder);

        assertThat(result.failures()).allMatch(one -> one.id().matches(".*(rook|king).*"));
        assertThat(result.failures())
                .extracting(one -> one.message().english())
                .contains(
                        "There is no class Rook.",
                        "There is no constructor King(Player, String). Yours takes (String, Player).");
    }

    @Test
    void withNoSourceTheDocumentationWaitsForAMarkByHand() {
        Map<String, byte[]> sources = new HashMap<>();
        new ExampleClass("chess-pieces")
                .edited(List.of())
                .forEach((name, text) -> sources.put(name, text.getBytes(UTF_8)));
        Path jar = Fixtures.file(folder.resolve("ann.jar"), Archives.zip(Fixtures.classes(sources)));
        Path source = Fixtures.folder(folder.resolve("bo"), sources);
        Path out = folder.resolve("out");

        Run.grader(
                        "grade",
                        jar,
                        Fixtures.file(folder.resolve("bo.zip"), Archives.zip(sources)),
                        "--assignment",
                        "chess-pieces",
                        "--out",
                        out)
                .expect(0);
        assertThat(Fixtures.column(out.resolve("grades.csv"), "documentation")).isEqualTo(Map.of("ann", "", "bo", "2"));
        assertThat(Run.grader("validate", "--assignment", "chess-pieces", "--solution", source)
                        .expect(0)
                        .out())
                .contains("full marks");

        Disk.write(out.resolve("marks.csv"), "submission,documentation\nann,1.5\nbo,1\n");
        Run.grader("grade", jar, folder.resolve("bo.zip"), "--assignment", "chess-pieces", "--out", out)
                .expect(0);
        assertThat(Fixtures.column(out.resolve("grades.csv"), "score")).isEqualTo(Map.of("ann", "7.5", "bo", "7"));
    }

    @Test
    void aTestThatIsDisabledOrAssumesInVainIsLeftOut() {
        Disk.copyTree(HEXAPAWN, folder);
        Disk.write(folder.resolve("tests/IdleTest.java"), """
import org.junit.jupiter.api.*;
class IdleTest {
    @Test @Disabled void off() {}
    @Test void assumes() { Assumptions.assumeTrue(false); }
}""");

        assertThat(Run.grader("validate", "--rubric", folder).expect(0).out())
                .contains("IdleTest.off is left out", "IdleTest.assumes is left out");
        assertThat(Rubrics.load(folder).cases())
                .hasSameSizeAs(Rubrics.load(HEXAPAWN).cases());
    }

    @Test
    void chooseMoveOnAReferenceWithoutTargetsNamesTheCase() {
        Disk.copyTree(HEXAPAWN, folder);
        Disk.write(folder.resolve("cases.yaml"), "cases: [{id: picks, steps: [choose-move]}]");

        assertThat(Run.grader("validate", "--rubric", folder).expect(2).err())
                .contains("cases.yaml:1", "'picks'", "targets()");
    }

    @Test
    void aMethodOfAClosedListIsCalled() {
        Disk.write(folder.resolve("rubric.yaml"), "game: none\ntasks: [{id: t, points: 1, cases: cases.yaml}]");
        Disk.write(folder.resolve("cases.yaml"), "cases: [{id: a, steps: [{eval: 'Box.all().get(0)', is: 7}]}]");
        Disk.write(
                folder.resolve("Box.java"),
                "class Box { static java.util.List<Integer> all() { return java.util.List.of(7); } }");

        assertThat(Fixtures.grade(Rubrics.load(folder), folder.resolve("Box.java"))
                        .score())
                .isEqualByComparingTo("1");
    }
}
