package arbiter.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.course.marks.Entry;
import arbiter.course.marks.Journal;
import arbiter.course.marks.Subject;
import arbiter.course.marks.Value;
import arbiter.io.Disk;
import arbiter.io.Text;
import arbiter.publish.demo.ExampleClass.Edit;
import arbiter.testing.Fixtures;
import arbiter.testing.Run;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Marks that change after the first run. The small rubric has horse 4 (two cases), others 6 and gui 5. */
class RegradeTest {
    @TempDir
    Path folder;

    private Path rubric;
    private Path out;

    @org.junit.jupiter.api.BeforeEach
    void aClassOfTwo() {
        rubric = Fixtures.smallRubric(folder, "");
        out = folder.resolve("out");
        Fixtures.folder(folder.resolve("class/ann"), Fixtures.sources(""));
        Fixtures.folder(folder.resolve("class/bo"), Fixtures.sources("", Fixtures.NO_LEG));
    }

    private Run grade(Object... more) {
        return Run.grader(Stream.concat(
                        Stream.of("grade", folder.resolve("class"), "--rubric", rubric, "--out", out), Stream.of(more))
                .toArray());
    }

    private Map<String, String> grades(String column) {
        return Fixtures.column(out.resolve("grades.csv"), column);
    }

    private Path form(String name, String text) {
        return Fixtures.file(folder.resolve(name), text.getBytes(UTF_8));
    }

    @Test
    void overridesAndAdjustmentsAreScoredExplainedAndKeptInTheHistory() {
        grade().expect(0);
        assertThat(out.resolve("changes.csv")).doesNotExist();
        Path first = form("a.csv", "submission,horse,reason\nbo,3.5,The handout was unclear\n");
        Path second = form("b.csv", "submission;GUI;Adjustment\nann;5;−1,5\n");
        assertThat(grade("--marks", first, "--marks", second).expect(0).out()).contains("2 marks changed");
        assertThat(grades("score")).isEqualTo(Map.of("ann", "13.5", "bo", "9.5"));
        assertThat(Fixtures.column(out.resolve("changes.csv"), "before")).isEqualTo(Map.of("ann", "10", "bo", "8"));
        assertThat(Fixtures.column(out.resolve("changes.csv"), "why").get("bo"))
                .contains("horse 2 to 3.5", "The handout was unclear");
        assertThat(Text.read(out.resolve("feedback/bo.html")))
                .contains("The handout was unclear")
                .doesNotContain("h1f2");
        assertThat(Text.read(out.resolve("full/bo.html"))).contains("Secret hint");

        grade("--marks", first, "--marks", second).expect(0);
        assertThat(out.resolve("changes.csv")).doesNotExist();
        grade().expect(0);
        assertThat(Text.read(out.resolve("history.csv")).lines()).hasSize(5);
        assertThat(grade("--marks", first, "--marks", form("c.csv", "submission,horse\nbo,1\n"))
                        .expect(2)
                        .err())
                .contains("a.csv", "c.csv", "'horse' for bo");
    }

    @Test
    void aVoidCaseCountsAgainstNobodyLowersNoMarkAndIsNoGroundForADiagnosis() {
        Fixtures.folder(
                folder.resolve("class/cy"), Fixtures.sources("", new Edit(Fixtures.NO_LEG.find(), "return false;")));
        grade().expect(0);
        assertThat(grades("horse")).isEqualTo(Map.of("ann", "4", "bo", "2", "cy", "2"));
        Fixtures.smallRubric(folder, "void: [horse-leg]\n");
        grade().expect(0);
        assertThat(grades("horse")).isEqualTo(Map.of("ann", "4", "bo", "4", "cy", "2"));
        assertThat(Fixtures.column(out.resolve("changes.csv"), "why"))
                .containsOnlyKeys("bo")
                .allSatisfy((id, why) -> assertThat(why).contains("void: horse-leg"));
        assertThat(Fixtures.json(out.resolve("results/bo.json")).get("diagnoses"))
                .isEmpty();
    }

    @Test
    void aVoidCaseIsNoEvidenceForARequirement() {
        Fixtures.smallRubric(folder, "void: [horse-leg]\n");
        Disk.write(
                rubric,
                Text.read(rubric)
                        .replace(
                                "cases: horse.yaml",
                                "cases: horse.yaml, requirements: [{id: jumps, points: 4, topics: [horse]}]"));
        Fixtures.folder(
                folder.resolve("class/cy"),
                Fixtures.sources("", Fixtures.inHorse("throw new IllegalStateException();")));
        grade().expect(0);
        assertThat(grades("horse")).isEqualTo(Map.of("ann", "4", "bo", "4", "cy", "0"));
    }

    @Test
    void aMarkGivenToAnEarlierSubmissionStandsButIsFlaggedUntilItIsChanged() {
        grade().expect(0);
        Disk.write(out.resolve("marks.csv"), "submission,gui\nann,5\nbo,3\n");
        Fixtures.folder(folder.resolve("class/bo"), Fixtures.sources(""));
        for (int run = 0; run < 2; run++) {
            grade().expect(0);
            assertThat(grades("score")).isEqualTo(Map.of("ann", "15", "bo", "13"));
            assertThat(grades("needs attention"))
                    .isEqualTo(Map.of("ann", "", "bo", "marked by hand on an earlier submission: gui"));
        }
        assertThat(Text.read(out.resolve("history.csv"))).contains("a new submission");
        assertThat(Text.read(out.resolve("index.html"))).containsPattern("(?s)Identical sources.{0,100}ann.{0,100}bo");
        Disk.write(out.resolve("marks.csv"), "submission,gui\nann,5\nbo,4\n");
        grade().expect(0);
        assertThat(grades("needs attention").values()).containsOnly("");
    }

    @Test
    void aRunThatFailsBeforeItReplacesAMarkListsTheChangeOnce() throws IOException {
        grade().expect(0);
        Path marks = form("a.csv", "submission,gui\nbo,3\n");
        Path inTheWay = Files.createDirectories(out.resolve("feedback/.bo.html.unfinished"));
        grade("--marks", marks).expect(2);
        Files.delete(inTheWay);

        grade("--marks", marks).expect(0);

        assertThat(Text.read(out.resolve("changes.csv")).lines()).hasSize(2);
        assertThat(Text.read(out.resolve("history.csv")).lines()).hasSize(2);
    }

    private static void mark(Path results, String marker, String submission, int points, String... replaces) {
        new Journal(results)
                .add(new Entry(
                        1,
                        marker + submission + points,
                        Instant.now().toString(),
                        marker,
                        "",
                        new Subject(Subject.Kind.MARK, submission, "gui"),
                        new Value(null, BigDecimal.valueOf(points), "", "", ""),
                        List.of(replaces),
                        null));
    }

    @Test
    void copiesAreJoinedAndMarkersWhoDifferAreBothKeptUntilOneSettlesIt() {
        grade("--roster", form("roster.csv", "id,name,section\nann,Ann <Lee>,A\nbo,Bo Wu,B\n"))
                .expect(0);
        Path copy = folder.resolve("copy");
        Disk.copyTree(out, copy);
        mark(out, "Kim", "bo", 2);
        mark(copy, "Lou", "bo", 4);
        mark(copy, "Lou", "ann", 5);
        Run.grader("mark", out, "--join", copy).expect(0);
        assertThat(grades("gui")).isEqualTo(Map.of("ann", "5", "bo", ""));
        assertThat(grades("needs attention").get("bo")).contains("Kim and Lou differ on gui");
        assertThat(Fixtures.column(out.resolve("changes.csv"), "why")).isEqualTo(Map.of("ann", "gui unmarked to 5"));
        assertThat(Text.read(out.resolve("feedback/ann.html"))).contains("<h1>Ann &lt;Lee&gt;</h1>");
        mark(out, "Kim", "bo", 3, "Kimbo2", "Loubo4");
        grade().expect(0);
        assertThat(grades("gui")).isEqualTo(Map.of("ann", "5", "bo", "3"));
    }
}
