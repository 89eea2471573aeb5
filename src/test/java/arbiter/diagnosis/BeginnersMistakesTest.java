package arbiter.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.assignment.Assignment;
import arbiter.assignment.yaml.Rubrics;
import arbiter.grading.Grader;
import arbiter.grading.Proving;
import arbiter.grading.score.Diagnosis;
import arbiter.grading.score.Diagnosis.Place;
import arbiter.grading.score.Evidence;
import arbiter.io.Disk;
import arbiter.publish.demo.ExampleClass;
import arbiter.publish.demo.ExampleClass.Edit;
import arbiter.sandbox.Sandbox;
import arbiter.submission.intake.Item;
import arbiter.testing.Fixtures;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Mistakes in Java itself, of which the rule that is broken would not say enough. */
class BeginnersMistakesTest {
    private static final Assignment JUNGLE = Rubrics.load(Rubrics.builtInRubric("jungle"))
            .keeping(one -> !one.topic().isStrength());

    @TempDir
    Path folder;

    private Diagnosis firstCard(Edit... edits) {
        return cards(Proving.NONE, edits).get(0);
    }

    private List<Diagnosis> cards(Proving proving, Edit... edits) {
        new ExampleClass("jungle")
                .edited(List.of(edits))
                .forEach((name, text) -> Disk.write(folder.resolve(name), text));
        return new Grader(JUNGLE, Sandbox.best())
                .examine(List.of(Item.of(folder)), Optional.empty(), proving)
                .diagnoses();
    }

    private static Edit after(String start, String added) {
        return new Edit(start, start + "\n" + added);
    }

    @Test
    void anUndoThatRestoresNoSquareIsToldOfSharedCopies() {
        Edit noBoard =
                after("Played last = history.pop();", "if (last != null) { redToMove = !redToMove; return true; }");

        Diagnosis card = firstCard(noBoard);

        assertThat(card.text().english())
                .contains("leaves the board as it was before undo()", "needs a copy of its own");
        assertThat(card.where()).anyMatch(place -> place.code().startsWith("history.push("));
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
                .contains("refuses the file, but not before it has changed the board", "An = makes no copy");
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
    void aStaticCounterIsNotBlamedForWhatACopyShares() {
        Diagnosis card = firstCard(
                after("private boolean redToMove;", "private static int tried;"),
                after("int before = animals.size();", "tried++;"),
                new Edit(
                        "return best;",
                        "MyJungle copy = new MyJungle();\ncopy.animals = animals;\ncopy.make(best);\nreturn best;"));

        assertThat(card.where()).isNotEmpty().noneMatch(place -> place.ground() == Place.Ground.STATIC);
    }

    @Test
    void anUndoThatLeavesAPieceTooManyIsNotSaidToHaveTheRightSquares() {
        Edit noted = new Edit("new Played(move, pieceAt(move.to()))", "new Played(move, pieceAt(move.from()))");

        assertThat(firstCard(noted).text().english())
                .contains("leaves the wrong board")
                .doesNotContain("right squares", "copy");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "hunter == 'e' && prey == 'r' | false | traps",
                "river(from) && prey == 'r' && !own(to) | true | river"
            })
    void aVisibleCaseMeetsARuleThatIsAskedTooSoon(String condition, boolean answer, String topic) {
        Edit early = after(
                "char prey = Character.toLowerCase(pieceAt(to));", "if (" + condition + ") { return " + answer + "; }");
        new ExampleClass("jungle")
                .edited(List.of(early))
                .forEach((name, text) -> Disk.write(folder.resolve(name), text));

        assertThat(Fixtures.grade(JUNGLE.keeping(one -> !one.hidden()), folder).diagnoses())
                .extracting(Diagnosis::topic)
                .containsExactly(topic);
    }

    @Test
    void anUndoThatLeavesACrownOnIsToldOfSharedPieces() {
        Edit shared = new Edit("new Piece(old.color, old.king)", "old");

        assertThat(Fixtures.cards("draughts", List.of(shared), folder)
                        .get(0)
                        .text()
                        .english())
                .contains("not each is the piece that stood there", "each cell or piece");
    }

    @Test
    void anEndThatIsNeverSeenIsNotLookedForInTheRulesOfMoves() {
        assertThat(firstCard(new Edit("if (moves().isEmpty()) {", "if (history == null) {"))
                        .where())
                .isNotEmpty()
                .allMatch(place -> place.method().equals("status"));
    }

    @Test
    void aLeftOverTurnIsNotCalledTheWrongFirstSide() {
        Diagnosis card = firstCard(
                new Edit("private boolean redToMove;", "private boolean redToMove = true;"),
                new Edit("\"t.....l\"),\n                true);", "\"t.....l\"),\n redToMove);"));

        assertThat(card.rule()).isEqualTo("restarts");
        assertThat(card.text().english()).doesNotContain("moves first");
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
    void anEndThatIsLookedForBeforeTheTurnPassesIsProvedAtThatStatement() {
        List<Diagnosis> cards = cards(
                Proving.EVERY_CARD,
                after("private boolean redToMove;", "private Status seen;\nprivate void look() { seen = fresh(); }"),
                new Edit(
                        "public Status status() {",
                        "public Status status() {\nreturn seen != null ? seen : redToMove ? Status.RED_TURN : Status.BLACK_TURN;\n}\nprivate Status fresh() {"),
                new Edit("return redToMove ? Status.RED_TURN : Status.BLACK_TURN;", "return null;"),
                after("animals.put(move.to(), animals.remove(move.from()));", "look();"),
                after("Played last = history.pop();", "seen = null;"),
                after("animals = new HashMap<>();", "seen = null;"));

        assertThat(cards.get(0).where())
                .singleElement()
                .matches(place ->
                        place.ground() == Place.Ground.PROVED && place.code().equals("look();"));
    }

    @Test
    void aNewGameThatIsSaidToBeOverIsOnTheCardOfTheEnd() {
        assertThat(cards(
                        Proving.NONE,
                        new Edit("if (moves().isEmpty()) {", "if (moves().isEmpty() || animals.size() == 16) {")))
                .extracting(Diagnosis::rule)
                .containsExactly("goes-on");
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
