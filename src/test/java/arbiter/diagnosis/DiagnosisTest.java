package arbiter.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.api.Game;
import arbiter.assignment.Assignment;
import arbiter.assignment.Reference;
import arbiter.assignment.yaml.Rubrics;
import arbiter.game.Topic;
import arbiter.game.rulebook.CommonRules;
import arbiter.grading.judge.Finding;
import arbiter.grading.judge.Judge;
import arbiter.grading.ledger.LedgerKeeper;
import arbiter.grading.score.Diagnosis;
import arbiter.grading.score.Evidence;
import arbiter.grading.score.Outcome;
import arbiter.grading.score.Result;
import arbiter.io.Disk;
import arbiter.publish.demo.ExampleClass;
import arbiter.publish.demo.ExampleClass.Edit;
import arbiter.testing.Fixtures;
import arbiter.testing.Run;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiagnosisTest {
    private static final Reference REFERENCE = Fixtures.XIANGQI.reference();
    private static final Diagnostician DIAGNOSTICIAN = new Diagnostician(REFERENCE);

    private static final Edit LOAD_KEEPS_THE_TURN = new Edit("redToMove = redIsNext;", "");

    /** The course's game has one way to end, so without that rule it is the slip. */
    private static final Map<String, String> SAME_AS = Map.of("general-taken", "never-ends");

    /** Faults that are not in the catalogue: the topic to look at, the right code, and the wrong code. */
    private static final String PLANTED = """
            general ~ rows + columns == 1 && endsInPalace() ~ rows == 1 && columns == 0 && endsInPalace()
            general ~ columns == 0 && piecesBetween() == 0 ~ columns == 0 && piecesBetween() == 1
            general ~ rows + columns == 1 && endsInPalace() ~ rows + columns == 1 && toColumn >= 3 && toColumn <= 5
            advisor ~ rows == 1 && columns == 1 && endsInPalace() ~ rows == 1 && columns == 1 && endsInPalace() && board.get(toRow, toColumn) == '.'
            advisor ~ rows == 1 && columns == 1 && endsInPalace() ~ rows == 1 && columns <= 1 && endsInPalace()
            elephant ~ (column + toColumn) / 2) == Board.EMPTY; ~ column) == Board.EMPTY;
            elephant ~ !onOwnSide(toRow) ~ !onOwnSide(toRow) || toRow > row
            elephant ~ rows != 2 || columns != 2 ~ rows != 2 || columns % 2 != 0 || columns > 2
            horse ~ rows * columns != 2 ~ rows + columns != 3
            horse ~ board.get(row, (column + toColumn) / 2) ~ board.get(toRow, (column + toColumn) / 2)
            horse ~ return leg == Board.EMPTY; ~ return leg == Board.EMPTY || toRow > row;
            chariot ~ straight() && piecesBetween() == 0 ~ straight() && piecesBetween() <= 1
            chariot ~ straight() && piecesBetween() == 0 ~ straight() && piecesBetween() == 0 && rows < 5
            cannon ~ straight() && piecesBetween() == screens ~ columns == 0 && piecesBetween() == screens
            cannon ~ Board.EMPTY ? 0 : 1 ~ Board.EMPTY ? 0 : 2
            soldier ~ (red ? -1 : 1) ~ -1
            soldier ~ rows == 0 && columns == 1 && ~ rows == 0 && columns >= 1 &&
            soldier ~ rows == 0 && columns == 1 && ~ rows == 0 && toColumn - column == 1 &&
            setup ~ ".N.....N." ~ "N.......N"
            board-file ~ kind == 'S' ? 5 : 2 ~ kind == 'S' ? 6 : 2
            board-file ~ lineNumbers.add(i + 1) ~ lineNumbers.add(i)
            save ~ if (row == 5) { ~ if (row == 4) {
            save ~ "\\n@@\\n\\n" ~ "\\n\\n"
            move-file ~ Board.square(y - 1, x - 1) ~ Board.square(y, x - 1)
            move-file ~ new SkippedMove(i + 1, e.error()) ~ new SkippedMove(i + 1, MoveError.INVALID_MOVE_PATTERN)
            turn ~ column(square) < COLUMNS ~ column(square) <= COLUMNS
            capture ~ board.put(move.to(), board.get(move.from())); ~ board.put(move.to(), board.get(move.to()) == '.' ? board.get(move.from()) : '.');
            ending ~ board.count(redToMove ? 'g' : 'G') == 0 ~ board.count('G') == 0
            undo ~ takeBack(); return true; ~ takeBack(); return !history.isEmpty();
            targets ~ if (whyNot(from, to) == null) { ~ if (whyNot(from, to) == null || to.equals(from)) {
            """;

    private static List<Diagnosis> diagnose(Assignment assignment, Supplier<Game> games) {
        return DIAGNOSTICIAN.explain(
                new LedgerKeeper(assignment).inProcess(games),
                Set.of(),
                (one, mode) -> Optional.of(Judge.inProcess(one, games)));
    }

    private static List<Diagnosis> diagnose(Edit... edits) {
        return diagnose(Fixtures.XIANGQI, Fixtures.inProcess(edits));
    }

    @Test
    void oneCrashReachedThroughTwoMethodsIsOneDiagnosis(@TempDir Path folder) {
        Edit[] edits = Fixtures.EXAMPLE.students().get("no-range-check").toArray(Edit[]::new);
        Result result =
                Fixtures.grade(Fixtures.XIANGQI, Fixtures.file(folder.resolve("work.jar"), Fixtures.jar(edits)));

        assertThat(result.diagnoses()).singleElement().satisfies(only -> {
            assertThat(only.topic()).isEqualTo("turn");
            assertThat(only.cases()).contains("out-of-range-red", "file-errors-red");
        });
    }

    @Test
    void plantedFaultsAllLosePointsAndNearlyAllGetTheirTopicFirst() {
        List<String> missed = new ArrayList<>();
        for (String[] fault : PLANTED.lines().map(line -> line.split(" ~ ")).toList()) {
            List<Diagnosis> diagnoses = diagnose(new Edit(fault[1], fault[2]));
            assertThat(diagnoses).as(fault[2]).isNotEmpty();
            if (!diagnoses.get(0).topic().equals(fault[0])) {
                missed.add(fault[2] + " was put under " + diagnoses.get(0).topic());
            }
        }
        System.out.println("Planted faults with another topic first: " + missed);
        assertThat(PLANTED.lines()).hasSize(30);
        assertThat(missed).hasSizeLessThanOrEqualTo(3);
    }

    @Test
    void everyCataloguedMistakeIsNamedAsItselfAndAlone() {
        LedgerKeeper keeper =
                new LedgerKeeper(Fixtures.XIANGQI.keeping(one -> !one.topic().isStrength()));
        assertThat(Fixtures.mistakes(Fixtures.XIANGQI).stream()
                        .filter(mistake -> !mistake.id().endsWith("-crashes"))
                        .flatMap(mistake -> {
                            List<Diagnosis> causes = DIAGNOSTICIAN.explain(
                                    keeper.inProcess(mistake.games()), Set.of(), (one, mode) -> Optional.empty());
                            List<String> named =
                                    causes.stream().map(Diagnosis::mistake).toList();
                            return Stream.of(mistake.id() + " was named " + named + " under the rules "
                                            + causes.stream()
                                                    .map(Diagnosis::rule)
                                                    .toList())
                                    .filter(any ->
                                            !named.equals(List.of(SAME_AS.getOrDefault(mistake.id(), mistake.id()))));
                        }))
                .isEmpty();
    }

    @Test
    void twoMistakesGiveTwoDiagnosesAndNoneGivesNone() {
        assertThat(diagnose(Fixtures.NO_LEG, new Edit("columns == 1 && !onOwnSide(row)", "columns == 1")))
                .extracting(Diagnosis::mistake)
                .containsExactlyInAnyOrder("horse-leg", "soldier-not-early");
        assertThat(diagnose()).isEmpty();
    }

    @Test
    void aTurnThatLoadForgetsIsNotTakenForAFaultOfThePieceThatMovesNext() {
        List<Diagnosis> cards = diagnose(
                LOAD_KEEPS_THE_TURN,
                new Edit("redToMove = true;", "redToMove = false;"),
                new Edit(
                        "throw new IllegalMoveException(error); } make(move);",
                        "throw new IllegalMoveException(error); } make(move); if (lost()) { board = Board.opening(); }"));

        assertThat(cards).extracting(Diagnosis::topic).containsOnly("setup", "board-file", "ending");
    }

    @Test
    void aSmallestExampleDoesNotDriftIntoAnotherFault() {
        List<Diagnosis> cards = diagnose(
                LOAD_KEEPS_THE_TURN,
                new Edit(
                        "rows + columns == 1 && endsInPalace()",
                        "rows + columns == 1 && endsInPalace() && (red || columns == 0 || board.count('S') < 5)"));

        assertThat(cards)
                .filteredOn(card -> card.topic().equals("general"))
                .singleElement()
                .satisfies(
                        card -> assertThat(card.example().message().english()).contains("INVALID_MOVE_PATTERN"));
    }

    @Test
    void piecesThatMayNotMoveBetweenTheGeneralsAreOneFault() {
        List<Diagnosis> cards = diagnose(new Edit("if (!new Pieces(board, from, to).allowed()) {", """
                String file = "";
                for (int row = 0; row < Board.ROWS; row++) { file += board.line(row).charAt(from.file() - 'a'); }
                boolean shields = file.replace(".", "").matches(".*G" + board.get(from) + "g.*");
                if (shields || !new Pieces(board, from, to).allowed()) {"""));

        assertThat(cards).extracting(Diagnosis::rule).containsExactly("no-check-rule");
    }

    @Test
    void aBanOnCheckThatHoldsEvenForTakingTheGeneralIsOneFault() {
        assertThat(diagnose(new Edit(
                        "return STANDARD && exposesGeneral(new Move(from, to)) ? MoveError.LEAVES_CHECK : null;",
                        "return exposesGeneral(new Move(from, to)) ? MoveError.INVALID_MOVE_PATTERN : null;")))
                .extracting(Diagnosis::rule)
                .containsExactly("no-check-rule");
    }

    @Test
    void aFaultThatNeedsEarlierMovesIsShownToWorkOnALoadedBoard() {
        List<Diagnosis> cards = diagnose(new Edit(
                "if (!new Pieces(board, from, to).allowed()) {",
                "if (!new Pieces(board, from, to).allowed() || (board.get(from) == 'h' && history.size() > 1)) {"));

        assertThat(cards.get(0).example().contrast().message().english()).startsWith("When this board is loaded");
        assertThat(cards.get(0).text().english()).contains("in it or in what earlier moves leave behind");
    }

    @Test
    void aPieceThatAloneBreaksACommonRuleIsToldThatRule() {
        assertThat(
                        diagnose(
                                new Edit(
                                        "return MoveError.INVALID_MOVE_PATTERN;",
                                        "return Character.toLowerCase(board.get(from)) == 'c' ? MoveError.INVALID_TO_POSITION : MoveError.INVALID_MOVE_PATTERN;")))
                .singleElement()
                .satisfies(card -> {
                    assertThat(card.topic()).isEqualTo("chariot");
                    assertThat(card.text().english())
                            .contains(CommonRules.NAMES_ERROR.sentence(), "the piece is the chariot");
                });
    }

    @Test
    void aConditionLeavesOutWhatEveryLegalMoveHas() {
        assertThat(diagnose(new Edit(
                        "rows == 1 && columns == 1 && endsInPalace()",
                        "rows == 1 && columns == 1 && endsInPalace() && board.get(toRow, toColumn) == '.'")))
                .singleElement()
                .satisfies(card -> assertThat(card.text().english()).endsWith("just when the target holds an enemy."));
    }

    @Test
    void anUnknownFaultIsDescribedAndNotNamed() {
        assertThat(diagnose(new Edit(Fixtures.NO_LEG.find(), "return leg == Board.EMPTY || (red && toRow > row);"))
                        .get(0))
                .satisfies(diagnosis -> {
                    assertThat(diagnosis.mistake()).isEmpty();
                    assertThat(diagnosis.text().english())
                            .contains("blocks the horse", "accepts what it should refuse", "Red", "backwards");
                });
    }

    @Test
    void aFailedRandomGameShrinksToFourPiecesAndRunsAgainFromItsFiles(@TempDir Path course, @TempDir Path folder) {
        Supplier<Game> games = Fixtures.inProcess(Fixtures.NO_LEG);
        Assignment randomGames = Rubrics.load(Fixtures.smallRubric(
                        course, "  - {id: games, points: 1, generate: [{kind: games, count: 6}]}\nseed: shrinking\n"))
                .keeping(one -> one.topic().equals(Topic.GAME));
        Diagnosis.Example example = diagnose(randomGames, games).get(0).example();
        example.files().forEach((name, text) -> Disk.write(folder.resolve(name), text));
        Assignment again = Rubrics.withCasesFrom(Fixtures.XIANGQI, folder);

        assertThat(example.evidence()
                        .exhibit(Evidence.Before.class)
                        .orElseThrow()
                        .letters()
                        .replace(".", ""))
                .hasSize(4);
        assertThat(example.files().keySet())
                .extracting(FilenameUtils::getExtension)
                .containsExactly("chessboard", "chessmoveseq", "yaml");
        assertThat(Fixtures.findings(again, games)).extracting(Finding::outcome).containsExactly(Outcome.FAILED);
        assertThat(Fixtures.findings(again, Fixtures.inProcess()))
                .extracting(Finding::outcome)
                .containsExactly(Outcome.PASSED);
    }

    @Test
    void aWrittenHiddenCaseIsNeverTheExample() {
        assertThat(diagnose(
                        Fixtures.XIANGQI.keeping(one -> one.hidden() && !one.generated()),
                        Fixtures.inProcess(Fixtures.NO_LEG)))
                .isNotEmpty()
                .allMatch(diagnosis -> diagnosis.example() == null);
    }

    @Test
    void auditWritesACaseThatClosesEachGap(@TempDir Path folder) {
        Run audit = Run.grader("audit", "--rubric", Fixtures.smallRubric(folder, ""), "--out", folder.resolve("gaps"))
                .expect(1);
        assertThat(audit.out())
                .contains("Unnoticed: elephant-eye.")
                .contains("a teacher would take off 0.15 to 0.45")
                .doesNotContain("Unnoticed: horse-leg.");

        Run.grader("audit", "--rubric", Fixtures.smallRubric(folder, "  - {id: gaps, points: 1, cases: gaps}\n"))
                .expect(0);
    }

    private static List<Diagnosis> graded(Path folder, Edit... edits) {
        return Fixtures.grade(Fixtures.XIANGQI, Fixtures.folder(folder, Fixtures.sources("", edits)))
                .diagnoses();
    }

    @Test
    void aLoadThatIgnoresTheTurnAndASaveThatReversesItAreTwoCauses(@TempDir Path folder) {
        assertThat(graded(
                        folder,
                        new Edit("redToMove = redIsNext;", ""),
                        new Edit("redToMove ? \"BLACK\" : \"RED\"", "redToMove ? \"RED\" : \"BLACK\"")))
                .allMatch(cause -> cause.kind() == Diagnosis.Kind.MISTAKE)
                .extracting(Diagnosis::mistake)
                .containsExactly("load-ignores-turn", "last-mover-saved-backwards");
    }

    @Test
    void theFaultyMethodIsShownAndSoIsAComparisonOfStringsByIdentity(@TempDir Path folder) {
        List<Diagnosis> causes = graded(
                folder,
                new Edit("straight() && piecesBetween() == 0", "straight() && piecesBetween() <= 1"),
                new Edit(
                        "!file.header.containsKey(\"TOTAL_STEP\")",
                        "file.header.keySet().iterator().next() != \"TOTAL_STEP\""));
        assertThat(causes.get(0).where())
                .anyMatch(place ->
                        place.file().equals("Pieces.java") && place.method().equals("chariot"));
        assertThat(causes.get(1).where().get(0))
                .matches(place -> place.comparesStrings() && place.method().equals("play"));
    }

    @Test
    void aSavedBoardIsShownWithItsWrongLineMarkedAndItsUnseenCharactersSpeltOut(@TempDir Path folder) {
        Fixtures.folder(
                folder,
                Fixtures.sources(
                        "",
                        new Edit(
                                "text.append(board.line(row))",
                                "text.append(board.line(row).replace('.', (char) 0))")));
        assertThat(Run.grader("check", folder, "--lang", "en", "--failures", folder.resolve("f"))
                        .out())
                .containsPattern("> +\\d+ \\| .*\\\\u0000");
    }

    @Test
    void aFaultOfOthelloThatIsNotCataloguedIsDescribed(@TempDir Path folder) {
        new ExampleClass("othello")
                .edited(
                        List.of(
                                new Edit(
                                        "turned.forEach(each -> discs.put(each, mover));",
                                        "turned.stream().filter(each -> each.rank() != square.rank() || each.file() > square.file()).forEach(each -> discs.put(each, mover));")))
                .forEach((name, text) -> Disk.write(folder.resolve(name), text));
        assertThat(Fixtures.grade(Rubrics.load(Rubrics.builtInRubric("othello")), folder)
                        .diagnoses())
                .extracting(cause -> cause.text().english())
                .containsExactly(
                        "This rule is broken: \"The discs of a closed line turn over, and no others.\" Your program leaves the wrong board."
                                + " In the cases that were run, that happens just when a line runs left.");
    }
}
