package arbiter.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import arbiter.io.Disk;
import arbiter.publish.demo.ExampleClass;
import arbiter.publish.demo.ExampleClass.Edit;
import arbiter.testing.Fixtures;
import arbiter.testing.Run;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a student is told while writing the game from the top of the skeleton down. */
class StagesTest {
    private static final List<String> METHODS = List.of(
            "void newGame()",
            "char pieceAt(Square square)",
            "Status status()",
            "void move(Move move) throws IllegalMoveException",
            "void load(String boardFile) throws InvalidBoardException",
            "String save()",
            "List<SkippedMove> play(String moveFile)");

    @TempDir
    Path folder;

    /** The example program with only its first methods written, and perhaps a fault. */
    private String check(String game, int written, List<Edit> faults) {
        Path work = folder.resolve("work");
        new ExampleClass(game).edited(faults).forEach((name, source) -> {
            String text = source;
            for (String method : METHODS.subList(written, METHODS.size())) {
                text = text.replaceFirst(
                        "(public " + Pattern.quote(method) + "[^{]*\\{)",
                        "$1 if (true) { throw new UnsupportedOperationException(); }");
            }
            Disk.write(work.resolve(name), text);
        });
        return Run.grader("check", work, "--assignment", game, "--lang", "en", "--failures", folder.resolve("failures"))
                .out();
    }

    @Test
    void aRequirementIsNotCalledDoneWhileAnUnwrittenMethodBlocksItsCases() {
        String report = check("othello", 4, List.of());

        assertThat(StringUtils.substringBetween(report, "Every case passes:", "No points lost so far"))
                .contains("The opening position")
                .doesNotContain("Placing a disc");
        assertThat(StringUtils.substringAfter(report, "Looking for the line")).doesNotContain("may lie in this method");
    }

    private static double score(String report) {
        return Double.parseDouble(StringUtils.substringBetween(report, "Score: ", " /"));
    }

    private static List<Double> costs(String report) {
        return Pattern.compile("\\(cost: ([\\d.]+)")
                .matcher(report)
                .results()
                .map(cost -> Double.valueOf(cost.group(1)))
                .toList();
    }

    private static List<String> causes(String report) {
        return report.lines()
                .filter(line -> line.matches("\\d\\. .*"))
                .map(line -> line.substring(3).replaceFirst(" \\(cost.*", ""))
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "xiangqi, 0, newGame",
        "xiangqi, 1, pieceAt",
        "xiangqi, 2, status",
        "xiangqi, 3, move",
        "xiangqi, 4, load",
        "xiangqi, 5, save",
        "xiangqi, 6, play",
        "othello, 0, newGame",
        "othello, 1, pieceAt",
        "othello, 2, status",
        "othello, 3, move",
        "othello, 4, load",
        "othello, 5, save",
        "othello, 6, play"
    })
    void theNextMethodIsNamedAndNoFaultIsInvented(String game, int written, String next) {
        String report = check(game, written, List.of());
        assertThat(causes(report))
                .as(report)
                .startsWith("Your " + next + "() is not written yet.")
                .allMatch(cause -> cause.endsWith("() is not written yet."));
        assertThat(report.lines()).hasSizeLessThanOrEqualTo(40);
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 7})
    void withOnlyTheChariotWrittenEveryOtherPieceIsStillToDo(int written) {
        String report = check(
                "xiangqi",
                written,
                Stream.of("general", "advisor", "elephant", "horse", "cannon", "soldier")
                        .map(piece -> new Edit("return " + piece + "();", "return false;"))
                        .toList());
        assertThat(causes(report))
                .as(report)
                .hasSize(6)
                .allMatch(cause -> cause.matches("Your \\w+ does not move yet.*"))
                .noneMatch(cause -> cause.contains("chariot"));
        assertThat(report.lines()).hasSizeLessThanOrEqualTo(45);
    }

    @Test
    void aMistakeInWhatIsWrittenComesFirstAndLeavesTheMovesPointsToAnUnwrittenMove() {
        List<Edit> edits = new ArrayList<>();
        for (String start : List.of(
                "void move(Move move) throws IllegalMoveException {",
                "Set<Square> targets(Square from) {",
                "Move chooseMove() {")) {
            edits.add(new Edit(start, start + " if (history != null) { throw new UnsupportedOperationException(); }"));
        }
        double mended = score(check("jungle", METHODS.size() - 1, edits));
        edits.add(new Edit("this.redToMove = redToMove;", "this.redToMove = ranks.get(0).equals(\"L.....T\");"));
        String report = check("jungle", METHODS.size() - 1, edits);
        List<Double> costs = costs(report);
        int unwritten = causes(report).indexOf("Your move() is not written yet.");

        assertThat(causes(report).get(0)).as(report).contains("After load(), it is the turn");
        assertThat(costs.get(0)).as(report).isPositive().isCloseTo(mended - score(report), within(0.01));
        // The rules of the moves are worth 40 points.
        assertThat(costs.get(unwritten)).as(report).isGreaterThan(40);
    }

    @Test
    void aWrongOpeningCostsNothingOfTheMethodsThatAreNotWrittenYet() {
        double mended = score(check("jungle", 3, List.of()));
        String report = check("jungle", 3, List.of(new Edit("\"e.w.p.r\"", "\"r.p.w.e\"")));

        assertThat(costs(report).get(0)).as(report).isPositive().isCloseTo(mended - score(report), within(0.01));
        assertThat(causes(report)).contains("Your save() is not written yet.");
    }

    @Test
    void aWrittenPlayIsNotCalledUnwrittenForTheMovesThatItAsks() {
        String move = "void move(Move move) throws IllegalMoveException {";
        String report = check(
                "jungle",
                METHODS.size(),
                List.of(
                        new Edit(move, move + " if (history != null) { throw new UnsupportedOperationException(); }"),
                        new Edit("\"e.w.p.r\"", "\"r.p.w.e\"")));

        assertThat(causes(report))
                .as(report)
                .contains("Your move() is not written yet.")
                .noneMatch(cause -> cause.contains("play()"));
    }

    @Test
    void aProgramWithNoJumpsEarnsNothingForCompulsoryCaptures() {
        assertThat(check(
                        "draughts",
                        METHODS.size(),
                        List.of(new Edit("return jumps.isEmpty() ? steps : jumps;", "return steps;"))))
                .contains("Compulsory captures 0/6");
    }

    @Test
    void theSmallestFailuresAreTheLastChecksAlone() {
        check("xiangqi", 7, List.of(Fixtures.NO_LEG));
        Disk.write(folder.resolve("failures/mine.txt"), "kept");
        assertThat(folder.resolve("failures/horse-leg.yaml")).exists();
        assertThat(check("xiangqi", 7, List.of())).contains("No case failed.", "Score: 72 / 100");
        assertThat(Disk.files(folder.resolve("failures"))).containsOnlyKeys("mine.txt");
    }

    @Test
    void oneCaseShowsWhatTheProgramPrinted() {
        Path work = Fixtures.folder(
                folder.resolve("work"),
                Fixtures.sources("", Fixtures.inHorse("System.out.println(\"马 \" + rows + (char) 27);")));
        assertThat(Run.grader("check", work, "--case", "horse-first-step-red", "--lang", "en")
                        .expect(0)
                        .out())
                .contains("printed in horse-first-step-red", "马 2")
                .doesNotContain("\u001b");
    }

    @ParameterizedTest
    @ValueSource(strings = {"xiangqi", "othello"})
    void theLastStageHasNothingLeftToDo(String game) {
        assertThat(check(game, METHODS.size(), List.of()))
                .contains("No case failed.")
                .doesNotContain("To do:");
    }
}
