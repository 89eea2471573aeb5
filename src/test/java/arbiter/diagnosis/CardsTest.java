package arbiter.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.assignment.Assignment;
import arbiter.assignment.yaml.Rubrics;
import arbiter.grading.Grader;
import arbiter.grading.Proving;
import arbiter.grading.score.Diagnosis;
import arbiter.grading.score.Result;
import arbiter.grading.score.Scorer;
import arbiter.io.Disk;
import arbiter.io.Language;
import arbiter.io.Text;
import arbiter.publish.demo.ExampleClass;
import arbiter.publish.demo.ExampleClass.Edit;
import arbiter.report.FeedbackPage;
import arbiter.sandbox.Sandbox;
import arbiter.submission.intake.Item;
import arbiter.testing.Run;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a student reads of a fault in the Jungle example program. */
class CardsTest {
    private static final Assignment JUNGLE = Rubrics.load(Rubrics.builtInRubric("jungle"))
            .keeping(one -> !one.topic().isStrength());
    private static final Edit EQUALS_ARE_SAFE = new Edit(">= RANKS.indexOf(prey)", "> RANKS.indexOf(prey)");
    private static final Edit ALL_SWIM = new Edit("&& (animal == 'r' || !river(to))", "");

    @TempDir
    Path folder;

    private Path program(Edit... edits) {
        Path work = folder.resolve("work" + List.of(edits).hashCode());
        new ExampleClass("jungle").edited(List.of(edits)).forEach((name, text) -> Disk.write(work.resolve(name), text));
        return work;
    }

    private Result grade(Proving proving, Edit... edits) {
        return new Scorer(JUNGLE)
                .score(
                        "",
                        new Grader(JUNGLE, Sandbox.best())
                                .examine(List.of(Item.of(program(edits))), Optional.empty(), proving));
    }

    @Test
    void aWrongComparisonIsOneCardWithItsLineAloneAndTheEditForMarkersOnly() {
        Result result = grade(Proving.EVERY_CARD, EQUALS_ARE_SAFE);
        FeedbackPage page = new FeedbackPage(JUNGLE.reference(), Language.EN);

        assertThat(result.diagnoses()).hasSize(1);
        assertThat(result.diagnoses().get(0).where()).singleElement().satisfies(place -> {
            assertThat(place.ground()).isEqualTo(Diagnosis.Place.Ground.PROVED);
            assertThat(place.code()).contains("> RANKS.indexOf(prey)");
        });
        assertThat(page.inFull(result)).contains("The edit");
        assertThat(page.of(result)).contains("A change in this line").doesNotContain("The edit");
    }

    @Test
    void aCheckPrintsItsReportBeforeTheLineAndKeepsTheEditOutOfItsJson() {
        Path json = folder.resolve("result.json");
        Run run = Run.grader(
                "check",
                program(EQUALS_ARE_SAFE),
                "--assignment",
                "jungle",
                "--json",
                json,
                "--failures",
                folder.resolve("failures"));

        assertThat(run.out()).containsSubsequence("Next:", "Score:", "Looking for the line", "MyJungle.java:");
        assertThat(Text.read(json)).contains("\"where\"").doesNotContain("\"edit\"");
    }

    @Test
    void noLineIsCalledProvedWhereNoSmallEditMendsTheFault() {
        assertThat(grade(Proving.EVERY_CARD, ALL_SWIM).diagnoses())
                .isNotEmpty()
                .flatMap(Diagnosis::where)
                .noneMatch(place -> place.ground() == Diagnosis.Place.Ground.PROVED);
    }

    @Test
    void aFaultOfOneSideIsShownBesideTheSameBoardForTheOther() {
        Diagnosis card = grade(Proving.NONE, new Edit("animal == 't';", "pieceAt(from) == 't';"))
                .diagnoses()
                .get(0);

        assertThat(card.example().contrast().message().english()).startsWith("With the sides swapped");
    }

    @Test
    void aCrashIsExplainedWithTheLineThatThrew() {
        Diagnosis card = grade(Proving.NONE, new Edit("return hunter == 'r';", "return animals.get(RED_DEN) == 'r';"))
                .diagnoses()
                .get(0);

        assertThat(card.text().english()).contains("NullPointerException", "something that is null");
        assertThat(card.where().get(0).ground()).isEqualTo(Diagnosis.Place.Ground.THROWN);
        assertThat(card.where().get(0).code()).contains("animals.get(RED_DEN)");
    }

    @Test
    void eachCardCostsWhatMendingItReturnsInTheOrderShown() {
        Edit noUndo = new Edit(
                "if (history.isEmpty()) {",
                "if (history != null) { throw new UnsupportedOperationException(); } else if (history.isEmpty()) {");
        Edit noSearch = new Edit("score(move, 2, bestScore)", "0");
        Result both = grade(Proving.NONE, EQUALS_ARE_SAFE, noUndo, noSearch);

        assertThat(both.diagnoses()).hasSize(2);
        assertThat(both.diagnoses().get(0).cost())
                .isEqualByComparingTo(
                        grade(Proving.NONE, noUndo, noSearch).score().subtract(both.score()));
        assertThat(both.diagnoses().get(1).text().english()).isEqualTo("Your undo() is not written yet.");
        assertThat(both.diagnoses().get(1).cost()).isEqualByComparingTo("5");
    }
}
