package arbiter.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.assignment.Assignment;
import arbiter.assignment.yaml.Rubrics;
import arbiter.grading.score.Diagnosis;
import arbiter.grading.score.Diagnosis.Place;
import arbiter.grading.score.Evidence;
import arbiter.io.Disk;
import arbiter.publish.demo.ExampleClass;
import arbiter.publish.demo.ExampleClass.Edit;
import arbiter.testing.Fixtures;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Mistakes in Java itself, of which the rule that is broken would not say enough. */
class BeginnersMistakesTest {
    private static final Assignment JUNGLE = Rubrics.load(Rubrics.builtInRubric("jungle"))
            .keeping(one -> !one.topic().isStrength());

    @TempDir
    Path folder;

    private Diagnosis firstCard(Edit... edits) {
        new ExampleClass("jungle")
                .edited(List.of(edits))
                .forEach((name, text) -> Disk.write(folder.resolve(name), text));
        return Fixtures.grade(JUNGLE, folder).diagnoses().get(0);
    }

    private static Edit after(String start, String added) {
        return new Edit(start, start + "\n" + added);
    }

    @Test
    void anUndoThatRestoresNoSquareIsToldOfSharedCopies() {
        Edit noBoard =
                after("Played last = history.pop();", "if (last != null) { redToMove = !redToMove; return true; }");

        assertThat(firstCard(noBoard).text().english())
                .contains("leaves the board as it was before undo()", "a copy of every row");
    }

    @Test
    void aSavedTextThatIsNoBoardFileIsQuoted() {
        Edit noRows = after(
                "public String save() {", "if (history != null) { return \"[C@1eb4\\n\".repeat(9) + \"red\\n\"; }");

        assertThat(firstCard(noRows).text().english()).contains("at line 1); that line is \"[C@1eb4\"");
    }

    @Test
    void aLoadThatWritesOnTheBoardBeforeItChecksTheFileIsToldSo() {
        assertThat(firstCard(after(
                                "List<String> lines = boardFile.strip().lines().toList();",
                                "animals.put(new Square('d', 5), 'L');"))
                        .text()
                        .english())
                .contains("refuses the file, but not before it has changed the board");
    }

    @Test
    void aMoveOnACopyThatSharesAStaticFieldIsShownAtThatField() {
        Diagnosis card = firstCard(
                new Edit("private boolean redToMove;", "private static boolean redToMove;"),
                new Edit(
                        "return best;",
                        "MyJungle copy = new MyJungle();\ncopy.animals = new HashMap<>(animals);\ncopy.make(best);\nreturn best;"));

        assertThat(card.where())
                .isNotEmpty()
                .allMatch(place ->
                        place.ground() == Place.Ground.STATIC && place.code().equals("redToMove = !redToMove;"));
    }

    @Test
    void squaresThatAreComparedAsObjectsAreShownWithThatRemark() {
        assertThat(firstCard(new Edit("move.from().equals(from)", "move.from() == from"))
                        .where()
                        .get(0))
                .matches(place -> place.comparesStrings() && place.method().equals("targets"));
    }

    @Test
    void anEndThatIsSeenOnlyAfterALoadIsShownBesideThatBoard() {
        Diagnosis card =
                firstCard(new Edit("if (moves().isEmpty()) {", "if (history.isEmpty() && moves().isEmpty()) {"));

        assertThat(card.example().contrast().message().english())
                .startsWith("When the board that this move leads to is loaded, your status() is right.");
    }

    @Test
    void aMiscountedStepIsMarkedAtItsOwnLine() {
        Diagnosis.Example example = firstCard(
                        new Edit("new SkippedMove(i + 1,", "new SkippedMove(i + 1 - skipped.size(),"))
                .example();

        assertThat(example.evidence().exhibits())
                .filteredOn(Evidence.Input.class::isInstance)
                .singleElement()
                .satisfies(file -> assertThat(example.message().english().replaceFirst(".*; expected", ""))
                        .contains("step " + ((Evidence.Input) file).line() + " "));
    }
}
