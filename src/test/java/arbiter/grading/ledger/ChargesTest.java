package arbiter.grading.ledger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import arbiter.assignment.yaml.Rubrics;
import arbiter.grading.ledger.Course.Marks;
import arbiter.grading.score.CaseResult;
import arbiter.grading.score.Outcome;
import arbiter.io.Disk;
import arbiter.publish.demo.ExampleClass.Edit;
import arbiter.testing.Fixtures;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which requirement pays for a fault that no catalogue lists. Each program is a game's example, edited. */
class ChargesTest {
    private static final double CENT = 0.005;

    private static final Edit LOAD_THROWS = new Edit(
            "CourseFile file = new CourseFile(boardFile);",
            "if (boardFile != null) { throw new IllegalStateException(); } CourseFile file = new CourseFile(boardFile);");
    private static final Edit SOLDIERS_RETREAT = new Edit("return toRow - row == (red ? -1 : 1);", "return rows == 1;");
    private static final Edit BLOCKED_SIDE_PLAYS_ON =
            jungleEndsIf("animals.containsKey(ownDen()) || animals.keySet().stream().noneMatch(this::own)");

    @TempDir
    Path folder;

    private static Edit jungleEndsIf(String condition) {
        return new Edit("if (moves().isEmpty()) {", "if (" + condition + ") {");
    }

    private static Marks jungle(Edit... edits) {
        return Course.of("jungle").mark(edits);
    }

    private static Marks xiangqi(Edit... edits) {
        return Course.of("xiangqi").mark(edits);
    }

    /** Xiangqi as one task of 10 points. */
    private Course course(String name, String requirements, String cases) {
        Disk.write(folder.resolve(name).resolve("cases.yaml"), cases);
        Disk.write(folder.resolve(name).resolve("rubric.yaml"), """
                title: Small
                game: xiangqi
                tasks:
                  - {id: play, points: 10, cases: cases.yaml, requirements: [%s]}
                """.formatted(requirements));
        return new Course("xiangqi", Rubrics.load(folder.resolve(name)));
    }

    @Test
    void aMissingEnPassantFailsItsCasesAndIsChargedBesideAnotherFaultOfThePawn() {
        Edit noEnPassant = new Edit("!owned(to, !white) && !passed.contains(to)", "!owned(to, !white)");
        Edit alwaysQueen = new Edit("coloured(move.promotion(), white)", "coloured('q', white)");
        Course chess = Course.of("chess");
        Marks both = chess.mark(noEnPassant, alwaysQueen);

        assertThat(both.cases())
                .filteredOn(one -> "en-passant".equals(one.requirement()))
                .isNotEmpty()
                .filteredOn(one -> one.outcome() == Outcome.PASSED)
                .extracting(CaseResult::id)
                .isEmpty();
        assertThat(both.losses()).containsOnlyKeys("pawn", "en-passant");
        assertThat(both.cost()).isGreaterThan(chess.mark(alwaysQueen).cost());
    }

    @Test
    void anOthelloThatEndsWhereItShouldPassIsChargedOnceForPassing() {
        Marks marks = Course.of("othello")
                .mark(
                        new Edit("canPlace('b') || canPlace('w')", "canPlace(mover)"),
                        new Edit("!canPlace('b') && !canPlace('w')", "!canPlace(mover)"),
                        new Edit("!canPlace(mover) && canPlace(other(mover))", "false"));

        assertThat(marks.losses()).containsOnlyKeys("passing");
    }

    @Test
    void aChariotBehindABrokenHorseIsJudgedByAnotherRouteOrSaidNotToBeReached() {
        Marks marks = course("course", "{id: horse, points: 3}, {id: chariot, points: 7}", """
                        cases:
                          - {id: horse-red, topic: horse, allowed: [b1c3]}
                          - {id: horse-black, topic: horse, steps: [a4a5, b10c8]}
                          - {id: chariot, topic: chariot, steps: [b1c3, b10c8, a1b1]}
                        """)
                .mark(new Edit("return horse();", "return red && horse();"));

        assertThat(marks.lost("horse")).isPositive();
        if (marks.lost("chariot") > 0) {
            assertThat(marks.cases())
                    .filteredOn(one -> one.id().equals("chariot"))
                    .extracting(CaseResult::blockedBy)
                    .containsExactly("horse");
        }
    }

    @Test
    void mendingJunglesTrapsRaisesTheMarkOfAProgramWhoseBlockedSidePlaysOn() {
        Edit anyTrapWeakens =
                new Edit("Math.abs(to.rank() - ownDen().rank()) == 1", "Math.min(to.rank() - 1, 9 - to.rank()) == 1");

        assertThat(jungle(BLOCKED_SIDE_PLAYS_ON).cost())
                .isLessThan(jungle(BLOCKED_SIDE_PLAYS_ON, anyTrapWeakens).cost());
    }

    @Test
    void mendingTheOpeningRaisesTheMarkOfAProgramThatCannotLoad() {
        Edit[] swapped = {new Edit("\"cheagaehc\"", "\"cehagahec\""), new Edit("\"CHEAGAEHC\"", "\"CEHAGAHEC\"")};

        assertThat(xiangqi(LOAD_THROWS, SOLDIERS_RETREAT).cost())
                .isLessThan(xiangqi(LOAD_THROWS, SOLDIERS_RETREAT, swapped[0], swapped[1])
                        .cost());
    }

    @Test
    void aLoadThatThrowsAndSoldiersThatRetreatCostTheirTwoPricesAdded() {
        Marks load = xiangqi(LOAD_THROWS);
        Marks both = xiangqi(LOAD_THROWS, SOLDIERS_RETREAT);

        assertThat(both.losses()).containsOnlyKeys("loading", "refusing", "soldier");
        assertThat(both.cost())
                .isBetween(
                        load.cost() + 1, load.cost() + xiangqi(SOLDIERS_RETREAT).cost() + 0.5);
    }

    @Test
    void aWrongConditionOnJunglesOwnTrapsOrOwnDenCostsOneRequirement() {
        String ownDen = "&& !to.equals(ownDen())";
        String ownTrap = " && Math.abs(to.file() - 'd') + Math.abs(to.rank() - ownDen().rank()) != 1";

        assertThat(jungle(new Edit(ownDen, ownDen + ownTrap)).losses()).containsOnlyKeys("traps");
        assertThat(jungle(new Edit(ownDen, "")).losses()).containsOnlyKeys("dens");
    }

    @Test
    void aTrappedAnimalThatCannotTakeCostsOneRequirement() {
        Edit harmless = new Edit(
                "if (own(to) ||",
                "if (Math.abs(from.file() - 'd') + Math.abs(from.rank() - (redToMove ? 9 : 1)) == 1 || own(to) ||");

        assertThat(jungle(harmless).losses()).containsOnlyKeys("traps");
    }

    @Test
    void junglesRareRulesAreCharged() {
        Edit nothingTakenInRiver = new Edit("river(from) != river(to)", "river(from) || river(to)");
        // A move keeps the mark with its animal, and a new position has none.
        List<Edit> staysWeak = List.of(
                new Edit(
                        "private boolean redToMove;",
                        "private boolean redToMove; private final Deque<Set<Square>> weak = new ArrayDeque<>();"),
                new Edit("history.clear();", "history.clear(); weak.clear(); weak.push(Set.of());"),
                new Edit("history.push(new Played(move, pieceAt(move.to())));", """
                        history.push(new Played(move, pieceAt(move.to())));
                        Set<Square> now = new HashSet<>(weak.peek());
                        now.remove(move.to());
                        if (now.remove(move.from()) || Math.abs(move.to().file() - 'd') + Math.abs(move.to().rank() - (redToMove ? 9 : 1)) == 1) {
                            now.add(move.to());
                        }
                        weak.push(now);"""),
                new Edit("Played last = history.pop();", "Played last = history.pop(); weak.pop();"),
                new Edit("ownDen().rank()) == 1) {", "ownDen().rank()) == 1 || weak.peek().contains(to)) {"));

        assertThat(jungle(nothingTakenInRiver).losses()).containsOnlyKeys("river");
        assertThat(jungle(BLOCKED_SIDE_PLAYS_ON).losses()).containsOnlyKeys("ending");
        assertThat(Course.of("jungle").mark(staysWeak).losses()).containsOnlyKeys("traps");
    }

    @Test
    void theMainWayToWinAtJungleEarnsMostOfTheEnding() {
        Marks denAlone = jungle(jungleEndsIf("animals.containsKey(ownDen())"));
        Marks never = jungle(jungleEndsIf("false"));

        assertThat(denAlone.losses()).containsOnlyKeys("ending");
        assertThat(never.losses()).containsOnlyKeys("ending");
        assertThat(denAlone.cost()).isLessThan(8 / 2.0);
        assertThat(never.cost()).isGreaterThan(8 / 2.0);
    }

    @Test
    void draughtsThatDeclaresALossWhenOnlyAJumpIsPossibleIsCharged() {
        Marks marks = Course.of("draughts")
                .mark(
                        new Edit("private Square jumper;", "private Square jumper; private boolean canStep;"),
                        new Edit("return jumps.isEmpty() ?", "canStep = !steps.isEmpty(); return jumps.isEmpty() ?"),
                        new Edit(
                                "if (moves().isEmpty()) {",
                                "if (moves().isEmpty() || (jumper == null && !canStep)) {"));

        assertThat(marks.losses()).containsOnlyKeys("ending");
    }

    @Test
    void checkmateAndStalemateEarnMostOfChesssEnding() {
        Marks marks = Course.of("chess")
                .mark(new Edit("now().clock >= 150 || repetitions() >= 5 || tooFewPieces()", "false"));

        assertThat(marks.losses()).containsOnlyKeys("ending");
        assertThat(marks.cost()).isLessThan(8 / 2.0);
    }

    @Test
    void anUndoThatWorksOnceEarnsAboutHalf() {
        Marks marks = Course.of("othello")
                .mark(new Edit("Before before = history.pop();", "Before before = history.pop(); history.clear();"));

        assertThat(marks.losses()).containsOnlyKeys("undo");
        assertThat(marks.cost()).isCloseTo(5 / 2.0, within(0.75));
    }

    @Test
    void anHonestStubNeverEarnsLessThanAcceptingEverything() {
        Marks stub = xiangqi(new Edit("return horse();", "throw new UnsupportedOperationException();"));

        assertThat(stub.cost())
                .as("%s", stub.losses())
                .isLessThanOrEqualTo(
                        xiangqi(new Edit("return horse();", "return true;")).cost() + CENT);
    }

    @Test
    void editingATitleChangesNoMark() {
        String cases = """
                cases:
                  - {id: one, title: "%s", topic: horse, allowed: [b1c3]}
                  - {id: two, title: "%s", topic: horse, allowed: [b1a3]}
                  - {id: three, title: "%s", topic: horse, allowed: [h1g3]}
                  - {id: four, title: "%s", topic: horse, allowed: [h1i3]}
                  - {id: five, title: "%s", topic: horse, refused: [h1f2]}
                """;
        String horse = "{id: horse, points: 10, curve: {useless-at: 100%}}";
        Course apart = course("apart", horse, cases.formatted("One", "Two", "Three", "Four", "Five"));
        Course alike = course(
                "alike", horse, cases.formatted("Jumps (Red)", "Jumps (Black)", "Jumps", "Jumps", "Jumps (Red)"));

        assertThat(alike.mark(Fixtures.NO_LEG).cost())
                .isPositive()
                .isEqualTo(apart.mark(Fixtures.NO_LEG).cost());
    }
}
