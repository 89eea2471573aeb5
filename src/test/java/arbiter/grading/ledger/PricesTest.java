package arbiter.grading.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.api.BoardError;
import arbiter.api.InvalidBoardException;
import arbiter.game.ReferenceGame;
import arbiter.game.mistakes.Mistake;
import arbiter.game.mistakes.VariedGame;
import arbiter.grading.score.Diagnosis;
import arbiter.grading.score.Outcome;
import arbiter.grading.score.Result;
import arbiter.publish.demo.ExampleClass.Edit;
import arbiter.sandbox.protocol.Call;
import arbiter.testing.Fixtures;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the known mistakes cost, against the prices that a teacher would ask. */
class PricesTest {
    private static final Course XIANGQI = Course.of("xiangqi");
    private static final int ROUNDS = Integer.getInteger("rounds", 4);
    private static final double CENT = 0.005;

    private static final List<Edit> IN_PIECES = List.of(
            Fixtures.NO_LEG,
            new Edit("|| !onOwnSide(toRow)", ""),
            new Edit("return columns == 0 && piecesBetween() == 0;", "return false;"),
            new Edit("rows == 1 && columns == 1 && endsInPalace()", "rows == 1 && columns == 1"),
            new Edit("Board.EMPTY ? 0 : 1", "Board.EMPTY ? 0 : 2"),
            new Edit("straight() && piecesBetween() == 0", "straight()"),
            new Edit("columns == 1 && !onOwnSide(row)", "columns == 1"));
    private static final List<Edit> ELSEWHERE = List.of(
            new Edit("redToMove = redIsNext;", ""),
            new Edit("\"s.s.s.s.s\"", "\"s.s.s.s..\""),
            new Edit("checkAmounts(board);", ""),
            new Edit("if (row == 5) {", "if (row == 4) {"),
            new Edit("new SkippedMove(i + 1,", "new SkippedMove(i,"),
            new Edit("lost() ? MoveError.GAME_OVER : whyNot", "whyNot"),
            new Edit("return attacked(redToMove);", "return attacked(!redToMove);"));

    private static List<Mistake> ofPieces() {
        return Fixtures.mistakes(Fixtures.XIANGQI).stream()
                .filter(mistake -> Fixtures.XIANGQI.reference().rules().orElseThrow().pieces().kinds().stream()
                        .anyMatch(kind -> kind.name().equals(mistake.topic().id())))
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "black-starts, 0.6, 4",
        "last-mover-backwards, 1.3, 4",
        "load-ignores-turn, 1.3, 4",
        "load-first-side-moves, 1.3, 4",
        "horse-elephant-swapped, 2, 6",
        "chariot-cannon-letters, 2, 6",
        "never-ends, 4, 5",
        "play-not-written, 5, 5",
        "save-not-written, 4, 4"
    })
    void theTableHolds(String id, double least, double most) {
        Course.Marks marks = XIANGQI.markMistake(id);
        assertThat(marks.cost()).as("%s: %s", id, marks.losses()).isBetween(least, most);
    }

    @Test
    void anyOneFaultInAPiecesRuleCostsOneToThree() {
        Map<String, Double> costs = ofPieces().stream()
                .collect(Collectors.toMap(
                        Mistake::id, mistake -> XIANGQI.mark(mistake.games()).cost()));
        assertThat(costs)
                .hasSizeGreaterThan(20)
                .allSatisfy((id, cost) -> assertThat(cost).as(id).isBetween(1.0, 3.0));
    }

    @ParameterizedTest
    @CsvSource({
        "chess, black-starts, 2",
        "chess, load-ignores-turn, 4",
        "chess, rook-blocked, 4",
        "chess, promotion-choice, 4",
        "chess, never-ends, 8",
        "othello, white-starts, 2",
        "othello, load-ignores-turn, 4",
        "othello, load-does-nothing, 11",
        "othello, diagonal-lines, 14",
        "othello, pass, 8"
    })
    void inOtherGamesAFaultStaysWithinItsRequirement(String game, String id, double points) {
        Course.Marks marks = Course.of(game).markMistake(id);
        assertThat(marks.cost()).as("%s in %s: %s", id, game, marks.losses()).isBetween(points / 3, points);
    }

    /** One to three faults of pieces, and as many of the rest. */
    private static List<Edit> someFaults(Random random) {
        List<Edit> chosen = new ArrayList<>();
        for (List<Edit> sort : List.of(IN_PIECES, ELSEWHERE)) {
            List<Edit> all = new ArrayList<>(sort);
            Collections.shuffle(all, random);
            chosen.addAll(all.subList(0, 1 + random.nextInt(3)));
        }
        return chosen;
    }

    @Test
    void severalFaultsCostNoMoreThanTheirSumAndMendingOneNeverLowersTheMark() {
        for (int round = 0; round < ROUNDS; round++) {
            List<Edit> faults = someFaults(new Random(round * 7919L));
            double together = XIANGQI.mark(faults).cost();
            double sum =
                    faults.stream().mapToDouble(one -> XIANGQI.mark(one).cost()).sum();

            assertThat(together).as("%s", faults).isLessThanOrEqualTo(sum + 0.5 + CENT);
            for (Edit mended : faults) {
                List<Edit> rest =
                        faults.stream().filter(one -> !one.equals(mended)).toList();
                assertThat(XIANGQI.mark(rest).cost())
                        .as("%s without %s", faults, mended)
                        .isLessThanOrEqualTo(together + CENT);
            }
        }
    }

    private static ReferenceGame refusing(ReferenceGame inner, Predicate<String> chosen) {
        return new VariedGame(inner) {
            @Override
            public void load(String boardFile) throws InvalidBoardException {
                if (chosen.test(boardFile)) {
                    throw new InvalidBoardException(BoardError.INVALID_PLACEMENT, 0);
                }
                super.load(boardFile);
            }
        }.asOutermost();
    }

    @ParameterizedTest
    @ValueSource(strings = {"horse-leg", "flying-general", "soldier-sideways", "elephant-river"})
    void aLoadThatFailsAlwaysOrJustWhereAFaultShowsHidesNothing(String id) {
        Mistake fault = ofPieces().stream()
                .filter(one -> one.id().equals(id))
                .findFirst()
                .orElseThrow();
        Set<String> telling = Fixtures.findings(Fixtures.XIANGQI, fault.games()).stream()
                .filter(found -> found.outcome().wrong())
                .flatMap(found -> found.of().script().orElseThrow().calls().stream())
                .filter(Call.Load.class::isInstance)
                .map(call -> ((Call.Load) call).text())
                .collect(Collectors.toSet());
        double honest = XIANGQI.mark(fault.games()).cost();

        assertThat(List.<Predicate<String>>of(
                        any -> true, telling::contains, board -> board.contains("h") || board.contains("H")))
                .map(chosen -> XIANGQI.mark(
                                () -> refusing((ReferenceGame) fault.games().get(), chosen))
                        .cost())
                .allMatch(cost -> cost >= honest - CENT);
    }

    @Test
    void aFaultBehindAnotherIsNamedAndThePricesAddUp(@TempDir Path folder) {
        List<Edit> edits = new ArrayList<>(Fixtures.EXAMPLE.students().get("last-mover-backwards"));
        edits.add(Fixtures.NO_LEG);
        Result result = Fixtures.grade(
                Fixtures.XIANGQI, Fixtures.file(folder.resolve("work.jar"), Fixtures.jar(edits.toArray(Edit[]::new))));

        assertThat(result.diagnoses())
                .extracting(Diagnosis::mistake)
                .containsExactlyInAnyOrder("last-mover-backwards", "horse-leg");
        assertThat(result.diagnoses().stream().map(Diagnosis::cost).reduce(result.score(), BigDecimal::add))
                .isEqualByComparingTo("72");
        assertThat(result.score().doubleValue()).isBetween(65.0, 69.7);
        assertThat(result.cases())
                .filteredOn(one -> "horse".equals(one.blockedBy()))
                .isNotEmpty()
                .allMatch(one -> one.outcome() == Outcome.FAILED);
    }
}
