package arbiter.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.assignment.Assignment;
import arbiter.assignment.yaml.Rubrics;
import arbiter.bench.fairness.BenchGame;
import arbiter.game.model.MethodRules;
import arbiter.grading.Grader;
import arbiter.grading.Proving;
import arbiter.grading.score.CaseResult;
import arbiter.grading.score.Diagnosis;
import arbiter.grading.score.Evidence;
import arbiter.grading.score.Examination;
import arbiter.grading.score.Result;
import arbiter.grading.score.Scorer;
import arbiter.io.Disk;
import arbiter.io.Language;
import arbiter.io.Text;
import arbiter.publish.demo.ExampleClass;
import arbiter.publish.demo.ExampleClass.Edit;
import arbiter.report.FeedbackPage;
import arbiter.report.NextStep;
import arbiter.report.Style;
import arbiter.sandbox.Sandbox;
import arbiter.submission.intake.Item;
import arbiter.testing.Fixtures;
import arbiter.testing.Run;
import arbiter.testing.Slow;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a student reads of a fault in the Jungle example program. */
class CardsTest {
    private static final Assignment JUNGLE = Rubrics.load(Rubrics.builtInRubric("jungle"))
            .keeping(one -> !one.topic().isStrength());
    private static final Edit EQUALS_ARE_SAFE = new Edit(">= RANKS.indexOf(prey)", "> RANKS.indexOf(prey)");
    private static final Edit ALL_SWIM = new Edit("&& (animal == 'r' || !river(to))", "");

    private static final Edit NO_RANGE_CHECK = new Edit(
            "if (!moves().contains(move)) {",
            "if (RANKS.repeat(2).substring(0, 9).charAt(move.to().rank() - 1) == 0 || !moves().contains(move)) {");
    private static final Edit NO_LEAPS_FOR_BLACK = new Edit("while (leaps &&", "while (redToMove && leaps &&");
    private static final Edit NO_PLAY = unwritten("List<SkippedMove> skipped =");
    private static final Edit NO_LOAD = unwritten("List<String> lines = boardFile");

    @TempDir
    Path folder;

    private static Edit unwritten(String firstStatement) {
        return new Edit(
                firstStatement,
                "if (history != null) { throw new UnsupportedOperationException(); } " + firstStatement);
    }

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

    private Result withFaults(String name, String... ids) {
        return Fixtures.grade(Rubrics.load(Rubrics.builtInRubric(name)), faulty(name, ids));
    }

    private List<Diagnosis> cardsInChess(Edit... edits) {
        return Fixtures.cards("chess", List.of(edits), folder);
    }

    /** The benchmark's second program, with faults of the batches for tuning. */
    private Path faulty(String name, String... ids) {
        BenchGame game = BenchGame.named(name);
        Path work = folder.resolve(String.join(" ", ids));
        game.second()
                .orElseThrow()
                .edited(Stream.of(ids)
                        .map(id -> game.faults(List.of(11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 13, 14, 15, 16, 17)).stream()
                                .filter(fault -> fault.id().equals(id))
                                .findFirst()
                                .orElseThrow())
                        .flatMap(fault -> fault.edits().stream())
                        .toList())
                .forEach((file, text) -> Disk.write(work.resolve(file), text));
        return work;
    }

    private void writeSecondProgram(String game, Edit edit) {
        BenchGame.named(game)
                .second()
                .orElseThrow()
                .edited(List.of(edit))
                .forEach((file, text) -> Disk.write(folder.resolve(file), text));
    }

    private List<Diagnosis> located(String name, String id) {
        Assignment assignment = Rubrics.load(Rubrics.builtInRubric(name))
                .keeping(one -> !one.topic().isStrength() && !one.topic().equals(MethodRules.SOLVER));
        return new Grader(assignment, Sandbox.best())
                .examine(List.of(Item.of(faulty(name, id))), Optional.empty(), Proving.EVERY_CARD)
                .diagnoses();
    }

    @Test
    void aPieceWhoseEveryMoveIsRefusedHasOneCardForAllThatErrorSpoils() {
        Edit noKings = new Edit("if (piece.color != side) {", "if (piece.color != side || piece.king) {");

        assertThat(Fixtures.cards("draughts", List.of(noKings), folder))
                .singleElement()
                .satisfies(card -> assertThat(card.text().english()).startsWith("Your king does not move yet"));
    }

    @Slow
    @ParameterizedTest
    @CsvSource({
        "if (status() == Status.SOLVED, !history.isEmpty(), own-save",
        "return board.isSolved(), history.isEmpty(), ending"
    })
    void aFinishedGameThatDiffersOnceItIsSavedIsChargedWhereItIsWrong(String test, String further, String topic) {
        assertThat(Fixtures.cards("klotski", List.of(new Edit(test, test + " && " + further)), folder))
                .extracting(Diagnosis::topic)
                .containsExactly(topic);
    }

    @Test
    void aProgramThatWastesMillionsOfStepsInEachMoveIsStillTraced() {
        Edit wasteful = new Edit(
                "if (!moves().contains(move)) {",
                "int sum = 0;\nfor (int i = 0; i < 1_500_000; i++) {\nsum += i;\n}\nif (sum == 1 || !moves().contains(move)) {");
        Assignment few = JUNGLE.keeping(one -> one.topic().id().equals("river") && !one.hidden());

        assertThat(Fixtures.grade(few, program(wasteful, ALL_SWIM))
                        .diagnoses()
                        .get(0)
                        .where())
                .isNotEmpty();
    }

    @Slow
    @Test
    void aLoadThatKeepsTheEndOfTheGameBeforeIsLookedForInLoad() {
        assertThat(located("othello", "load-stays-over").get(0).where())
                .anyMatch(place -> place.method().equals("load"));
    }

    @Slow
    @Test
    void twoRulesThatOneEditMendsAreOneCard() {
        assertThat(located("2048", "last-pair-never-merges"))
                .singleElement()
                .satisfies(card -> assertThat(card.text().english())
                        .contains("Two equal tiles that meet", "Two pairs in one line"));
    }

    @Slow
    @Test
    void aLooseComparisonOfTextsIsProved() {
        assertThat(located("2048", "password-ignores-case").get(0).where())
                .singleElement()
                .satisfies(place -> assertThat(place.edit()).isEqualTo("equals() for equalsIgnoreCase()"));
    }

    @Slow
    @Test
    void aWrongUndoPointsAlsoToWhereTheHistoryIsKept() {
        assertThat(located("klotski", "undo-takes-oldest-board").get(0).where())
                .anyMatch(place -> place.method().equals("move") && place.code().contains("history."));
    }

    @Test
    void aSlipThatSpoilsThreeRulesOfAPieceIsOneCard() {
        assertThat(withFaults("xiangqi", "cannon-misses-last-point").diagnoses())
                .singleElement()
                .satisfies(card -> assertThat(card.text().english())
                        .contains("captures by jumping", "cannot pass a piece", "with no screen"));
    }

    @Slow
    @ParameterizedTest
    @CsvSource({
        "chess, long-move-captures, Some other cases of this rule do not show it",
        "dark-chess, load-none-becomes-red, Some other tries of this rule do not show it",
        "sokoban, blocked-push-counts, changes the value of steps() at a move that should be refused"
    })
    void aCardSaysOfWhenAFaultShowsNoMoreThanWasSeen(String game, String id, String words) {
        assertThat(withFaults(game, id).diagnoses().get(0).text().english())
                .contains(words)
                .doesNotContain("just when");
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
    void aSearchThatFindsNoLineSaysSo() {
        Result unlocated = Fixtures.grade(JUNGLE, program(EQUALS_ARE_SAFE));
        Examination found = unlocated
                .examination()
                .with(List.of(unlocated.diagnoses().get(0).at(List.of())));

        assertThat(new NextStep(JUNGLE.reference().board(), Language.EN, new Style(false))
                        .linesOf(new Scorer(JUNGLE).score("", found)))
                .isEqualTo("No line stands out.\n");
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
    void aChainThatStartsAfterAPlainStepIsNotCalledBroken() {
        Assignment draughts = Rubrics.load(Rubrics.builtInRubric("draughts"))
                .keeping(one -> !one.topic().isStrength());
        new ExampleClass("draughts")
                .edited(List.of(new Edit("if (jumped && !crowned) {", "if (!crowned) {")))
                .forEach((name, text) -> Disk.write(folder.resolve(name), text));

        assertThat(Fixtures.grade(draughts, folder).diagnoses())
                .singleElement()
                .satisfies(card ->
                        assertThat(card.text().english()).startsWith("This rule is applied where it does not hold"));
    }

    @Test
    void aTurnThatOnlyPlayLosesIsNotBlamedOnMove() {
        String skip = "skipped.add(new SkippedMove(step, refused.error()));";
        writeSecondProgram("xiangqi", new Edit(skip, skip + " redTurn = !redTurn;"));

        assertThat(Fixtures.grade(Fixtures.XIANGQI.keeping(one -> !one.topic().isStrength()), folder)
                        .diagnoses())
                .singleElement()
                .satisfies(card ->
                        assertThat(card.text().english()).contains("play()").doesNotContain("A refused move"));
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

    @Slow
    @Test
    void crashesOnOneLineAtEveryEdgeAreOneCardThatShowsThatLine() {
        String jump = "private boolean isJump(int fromRow, int fromCol, int toRow, int toCol) {";
        writeSecondProgram(
                "draughts", new Edit(jump, jump + "\nif (board.cells[toRow][toCol] != null) { return false; }"));
        Assignment visible = Rubrics.load(Rubrics.builtInRubric("draughts"))
                .keeping(one -> !one.hidden() && !one.topic().isStrength());

        assertThat(Fixtures.grade(visible, folder).diagnoses()).singleElement().satisfies(card -> {
            assertThat(card.text().english()).doesNotContain("left edge", "right edge");
            assertThat(card.where().get(0).ground()).isEqualTo(Diagnosis.Place.Ground.THROWN);
            assertThat(card.where().get(0).code()).contains("board.cells[toRow][toCol]");
        });
    }

    @Test
    void aHistoryThatOutlivesItsGameIsLookedForWhereTheGameIsSetUp() {
        assertThat(grade(Proving.NONE, new Edit("history.clear();", ""))
                        .diagnoses()
                        .get(0)
                        .where())
                .extracting(Diagnosis.Place::method)
                .containsAnyOf("newGame", "load", "setUp")
                .doesNotContain("undo");
    }

    @Slow
    @Test
    void inAWholeProjectAMissingEndIsLookedForWhereTheOtherEndsAreDecided() {
        Path work = program(
                new Edit("if (moves().isEmpty()) {", "if (Window.hasWinner(animals, ownDen(), redToMove)) {"),
                new Edit("make(move);\n    }", "make(move);\nWindow.refresh(animals.size());\n}"));
        String painting = IntStream.range(0, 1000)
                .mapToObj(i ->
                        (i % 20 == 0 ? "paint%d(animals); }\nstatic void paint%d(int animals) {\n".formatted(i, i) : "")
                                + "if (animals > 0) { painted += " + i + "; }\n")
                .collect(Collectors.joining());
        Disk.write(work.resolve("Window.java"), """
                import arbiter.api.Square;
                import java.util.Map;
                public class Window {
                    static int painted;
                    static void refresh(int animals) {
                        %s
                    }
                    public static boolean hasWinner(Map<Square, Character> all, Square den, boolean red) {
                        if (all.containsKey(den)) {
                            return true;
                        }
                        return all.values().stream().noneMatch(one -> Character.isLowerCase(one) == red);
                    }
                }
                """.formatted(painting));

        assertThat(Fixtures.grade(JUNGLE, work)
                        .diagnoses()
                        .get(0)
                        .where()
                        .get(0)
                        .method())
                .isIn("status", "hasWinner");
    }

    @Test
    void aSlipThatSpoilsTwoRulesInPartIsOneCardThatNamesBoth() {
        Result result = grade(Proving.NONE, new Edit("\"rcdwptle\"", "\"rcwdptle\""));

        assertThat(result.diagnoses())
                .singleElement()
                .satisfies(card -> assertThat(card.text().english())
                        .contains(
                                "may take an enemy that is weaker",
                                "cannot take an enemy that is stronger",
                                "The same mistake may"));
        assertThat(result.diagnoses().get(0).alsoRule()).isNotNull();
    }

    @Test
    void aMethodThatLeavesSomethingUndoneIsNamedThoughALaterCallShowsIt() {
        Diagnosis card = grade(
                        Proving.EVERY_CARD, new Edit("redToMove = !redToMove;\n        return true;", "return true;"))
                .diagnoses()
                .get(0);

        assertThat(card.where()).extracting(Diagnosis.Place::method).contains("undo");
    }

    @Test
    void aHelperThatIsStillAStubIsTheFirstHint() {
        Diagnosis card = grade(
                        Proving.NONE,
                        new Edit(
                                "return square.rank() >= 4 && square.rank() <= 6 && \"bcef\".indexOf(square.file()) >= 0;",
                                "return false;"))
                .diagnoses()
                .get(0);

        assertThat(card.where().get(0).method()).isEqualTo("river");
    }

    @Test
    void anErrorThatIsMadeAndNotThrownIsTheFirstHint() {
        Diagnosis card = grade(
                        Proving.NONE,
                        new Edit(
                                "throw new IllegalMoveException(MoveError.MALFORMED_STEP);",
                                "new IllegalMoveException(MoveError.MALFORMED_STEP); continue;"))
                .diagnoses()
                .get(0);

        assertThat(card.where().get(0).code()).startsWith("new IllegalMoveException");
    }

    @Test
    void faultsOfDifferentSidesInOneTopicStayTwoCards() {
        Result result = grade(
                Proving.NONE,
                new Edit(">= RANKS.indexOf(prey);", "> RANKS.indexOf(prey) || (hunter == prey && redToMove);"),
                new Edit("return hunter == 'r';", "return hunter == 'r' || redToMove;"));

        assertThat(result.diagnoses()).hasSize(2).allMatch(card -> card.alsoRule() == null);
    }

    @Test
    void aStubInAHelperIsShownAndItsCallersAreNotCalledUnwritten() {
        Result result = grade(
                Proving.NONE,
                new Edit(
                        "return RANKS.indexOf(hunter) >= RANKS.indexOf(prey);",
                        "throw new UnsupportedOperationException();"));

        assertThat(result.diagnoses()).noneMatch(card -> card.text().english().contains("() is not written yet"));
        assertThat(result.diagnoses().get(0).where())
                .anyMatch(place -> place.code().contains("UnsupportedOperationException"));
    }

    @Test
    void aSearchThatUsesAFaultyUndoGetsNoCardOfItsOwn() {
        Result result = grade(
                Proving.NONE,
                new Edit(
                        "animals.put(last.move().to(), last.taken());",
                        "animals.put(last.move().to(), Character.toLowerCase(last.taken()));"));

        assertThat(result.diagnoses()).extracting(Diagnosis::topic).containsExactly("undo");
        assertThat(result.diagnoses().get(0).where())
                .isNotEmpty()
                .noneMatch(place -> place.code().equals("return true;"));
    }

    @Test
    void aCrashThatARulesOwnCasesNeverMeetIsNotNamedAfterIt() {
        Result result = grade(
                Proving.NONE,
                new Edit(
                        "if (!moves().contains(move)) {",
                        "if ((new int[31])[history.size()] > 0 || !moves().contains(move)) {"));

        assertThat(result.diagnoses())
                .isNotEmpty()
                .allSatisfy(card -> assertThat(card.text().english())
                        .contains("ArrayIndexOutOfBoundsException")
                        .doesNotContain("This rule is broken"));
    }

    @Test
    void aSquareThatWasNeverFilledIsExplained() {
        Result result = grade(
                Proving.NONE,
                new Edit(
                        "public char pieceAt(Square square) {",
                        "public char pieceAt(Square square) { if (square.rank() == 5) { return 0; }"));

        assertThat(result.cases()).anyMatch(one -> one.message().english().contains("A ? may stand for"));
    }

    @Test
    void aMethodThatIsAlwaysWrongIsNotSaidToWorkAtTimes() {
        Result result = grade(
                Proving.NONE,
                new Edit("public String save() {", "public String save() { if (history != null) { return \"?\"; }"));

        assertThat(result.diagnoses())
                .singleElement()
                .satisfies(card -> assertThat(card.text().english()).contains("save()", "every time"));
    }

    @Test
    void anUnwrittenMethodIsNotPutDownToACrashInMove() {
        Result result = grade(Proving.NONE, NO_PLAY, NO_RANGE_CHECK);

        assertThat(result.cases())
                .filteredOn(one -> one.message().english().contains("play(...) comes to code that is not written"))
                .isNotEmpty()
                .extracting(CaseResult::blockedBy)
                .doesNotContain("turns");
    }

    @Test
    void aCostIsNoPromiseWhileAnotherFaultHidesRules() {
        FeedbackPage page = new FeedbackPage(JUNGLE.reference(), Language.EN);

        assertThat(page.of(grade(Proving.NONE, EQUALS_ARE_SAFE))).doesNotContain("as far as can be seen yet");
        assertThat(page.of(grade(Proving.NONE, NO_LOAD, NO_LEAPS_FOR_BLACK))).contains("as far as can be seen yet");
    }

    @Test
    void aWrongSaveSaysWhichPartOfTheFileIsWrong() {
        assertThat(grade(
                                Proving.NONE,
                                new Edit(
                                        "return text + (redToMove ?",
                                        "return text.toString().replace('w', '.') + (redToMove ?"))
                        .diagnoses())
                .singleElement()
                .satisfies(
                        card -> assertThat(card.text().english()).contains("(its pieces are not those of the board)"));
    }

    @Test
    void aGameThatEndsEarlyIsNotExcusedByMovesThatCouldNotEndIt() {
        Result result = grade(
                Proving.NONE,
                new Edit("if (own(to) || river(from) != river(to)) {", "if (own(to) || river(from)) {"),
                new Edit(
                        "if (moves().isEmpty()) { return redToMove ?",
                        "if (moves().stream().allMatch(move -> move.from().file() == 'a')) { return redToMove ?"));

        assertThat(result.diagnoses()).extracting(Diagnosis::rule).contains("goes-on", "takes-in-river");
    }

    @Test
    @Slow
    void aRuleOfCheckThatRefusesTooMuchComesEarlyAndExcusesNoMissedCheck() {
        List<Diagnosis> cards = cardsInChess(
                new Edit(
                        "boolean mover = whiteToMove;",
                        "boolean mover = whiteToMove; if (grid[r1][c1] instanceof Rook && kingAttacked(mover)) { return true; }"),
                new Edit("if (isAttacked(row, 4,", "if (kingSide && isAttacked(row, 4,"));

        assertThat(cards).extracting(Diagnosis::rule).containsExactly("self-check", "castling-in-check");
    }

    @Slow
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "draughts | capture-scan-skips-rank-eight | With the whole position shifted",
                "draughts | only-jumps-counts-as-blocked | With the piece on",
                "sokoban | column-checked-against-height | are swapped on the board that is loaded",
                "dark-chess | last-face-down-overlooked | is changed to \"?\" on the board that is loaded"
            })
    void aContrastChangesOneThing(String game, String id, String words) {
        assertThat(withFaults(game, id)
                        .diagnoses()
                        .get(0)
                        .example()
                        .contrast()
                        .message()
                        .english())
                .contains(words);
    }

    @Slow
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "sokoban | column-checked-against-height | unless the move touches a column whose number is at least the board's height",
                "sokoban | last-move-returns-false | just when the move ends the game",
                "2048 | true-only-with-merge | twice the value.\" does not bear on the move",
                "klotski | solved-save-refused | just when the right status() is SOLVED",
                "dark-chess | cannon-cannot-fire-left | just when the move goes left",
                "chess | counters-read-one-digit | or load() misreads",
                "xiangqi | skipped-list-never-cleared | play() skips a step"
            })
    void aCardNamesWhatBringsItsFaultOn(String game, String id, String words) {
        assertThat(withFaults(game, id).diagnoses())
                .isNotEmpty()
                .allSatisfy(card -> assertThat(card.text().english()).contains(words));
    }

    @Slow
    @Test
    void aContrastOfALoadedBoardDrawsThatBoard() {
        Evidence drawn = withFaults("draughts", "only-jumps-counts-as-blocked")
                .diagnoses()
                .get(0)
                .example()
                .contrast()
                .evidence();

        assertThat(drawn.exhibit(Evidence.Before.class).orElseThrow().letters().replace(".", ""))
                .as("far fewer than the opening's 24")
                .hasSizeBetween(2, 6);
    }

    @Test
    void aCardOfSavesShowsWhatTheProgramWrote() {
        Diagnosis.Example example =
                withFaults("klotski", "save-appends").diagnoses().get(0).example();

        assertThat(example.evidence()
                        .exhibit(Evidence.Input.class)
                        .orElseThrow()
                        .text())
                .matches("(?s)--- game.sav \\(\\d+ B\\) ---\nKlotski save\n.*end\nKlotski save\n.*end\n");
    }

    @Test
    @Slow
    void aContrastMayPutAnotherPieceInOnesPlace() {
        assertThat(withFaults("jungle", "wolf-dog-ranks-swapped")
                        .diagnoses()
                        .get(0)
                        .example()
                        .contrast()
                        .message()
                        .english())
                .startsWith("When the piece on");
    }

    @Test
    @Slow
    void aMachinePlayerIsToldWhichKindOfPositionItMisses() {
        Result result = Fixtures.grade(
                Rubrics.load(Rubrics.builtInRubric("jungle")), faulty("jungle", "machine-gain-sign-wrong"));

        assertThat(result.diagnoses().get(0).text().english())
                .contains("Right moves under \"The machine takes a piece that is free\": 0 of")
                .doesNotContain("wins in one move\"");
    }

    @Test
    @Slow
    void aWrongOpeningIsNotTakenForAWrongBoardWhereAGameShouldEnd() {
        assertThat(withFaults("chess", "black-king-queen-swapped", "repetition-never-draws")
                        .diagnoses())
                .filteredOn(card -> "repetition".equals(card.rule()))
                .singleElement()
                .satisfies(card -> assertThat(card.text().english()).doesNotContain("wrong board"));
    }

    @Test
    @Slow
    void noOtherCardPromisesThePointsOfARequirementThatIsMissing() {
        assertThat(cardsInChess(
                        new Edit("int home = whiteToMove ? 0 : 7;", "int home = 8;"),
                        new Edit("r2 == pawn.lastRow()", "r2 == 8")))
                .filteredOn(card -> "castling".equals(card.rule()))
                .singleElement()
                .satisfies(card -> assertThat(card.cost()).isEqualByComparingTo("6"));
    }

    @Test
    @Slow
    void aBlockedCaseOfARuleThatALaterCardBreaksReturnsNothingToTheFirst() {
        Result both = withFaults("othello", "only-first-line-turns", "ends-only-when-full");

        assertThat(both.diagnoses().get(0).cost())
                .isEqualByComparingTo(
                        withFaults("othello", "ends-only-when-full").score().subtract(both.score()));
    }

    @Test
    @Slow
    void aMissingRuleIsPlacedInTheMethodThatIsNamedAsItsSentenceSpeaks() {
        assertThat(withFaults("draughts", "jump-over-own-piece")
                        .diagnoses()
                        .get(0)
                        .where())
                .anyMatch(place -> place.ground() == Diagnosis.Place.Ground.METHOD
                        && place.method().equals("isJump"));
    }

    @Test
    @Slow
    void aRowAndAColumnThatAreSwappedInACallAreProved() {
        Path work = faulty("2048", "save-transposed");
        Examination found = new Grader(Rubrics.load(Rubrics.builtInRubric("2048")), Sandbox.best())
                .examine(List.of(Item.of(work)), Optional.empty(), Proving.EVERY_CARD);

        assertThat(found.diagnoses().get(0).where())
                .singleElement()
                .satisfies(place -> assertThat(place.edit()).endsWith("swapped"));
    }

    @Test
    void eachCardCostsWhatMendingItReturnsInTheOrderShown() {
        Edit noUndo = unwritten("if (history.isEmpty()) {");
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
