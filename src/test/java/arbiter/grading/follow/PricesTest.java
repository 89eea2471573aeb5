package arbiter.grading.follow;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.api.BoardError;
import arbiter.api.InvalidBoardException;
import arbiter.assignment.Assignment;
import arbiter.assignment.yaml.Rubrics;
import arbiter.game.Rules;
import arbiter.game.mistakes.Mistake;
import arbiter.game.mistakes.VariedGame;
import arbiter.grading.score.Diagnosis;
import arbiter.grading.score.Outcome;
import arbiter.grading.score.Result;
import arbiter.grading.score.Scorer;
import arbiter.publish.demo.ExampleClass.Edit;
import arbiter.sandbox.protocol.Call;
import arbiter.testing.Fixtures;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What faults cost, against the prices that a teacher would ask. */
class PricesTest {
    private record Course(Rules rules, List<Mistake> mistakes, FollowThrough followThrough, Scorer scorer) {
        static Course of(Assignment assignment) {
            return new Course(
                    assignment.reference().rules().orElseThrow(),
                    Fixtures.mistakes(assignment),
                    new FollowThrough(assignment),
                    new Scorer(assignment));
        }

        Variation fault(String id) {
            return mistakes.stream()
                    .filter(mistake -> mistake.id().equals(id))
                    .findFirst()
                    .orElseThrow()
                    .variation();
        }

        Variation faults(List<String> ids) {
            return ids.stream().map(this::fault).reduce(Variation.NONE, Variation::and);
        }

        double cost(Variation faults) {
            return scorer.automatic()
                    .subtract(scorer.total(followThrough.inProcess(faults.games(rules))))
                    .doubleValue();
        }

        boolean ofAPiece(Mistake mistake) {
            return rules.pieces().kinds().stream().anyMatch(kind -> kind.name().equals(mistake.topic()));
        }
    }

    private static final Course XIANGQI = Course.of(Fixtures.XIANGQI);
    private static final int ROUNDS = Integer.getInteger("rounds", 8);
    private static final double CENT = 0.005;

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
        assertThat(XIANGQI.cost(XIANGQI.fault(id))).isBetween(least, most);
    }

    @Test
    void anyOneFaultInAPiecesRuleCostsOneToThree() {
        Map<String, Double> costs = XIANGQI.mistakes().parallelStream()
                .filter(XIANGQI::ofAPiece)
                .collect(Collectors.toMap(Mistake::id, mistake -> XIANGQI.cost(mistake.variation())));
        assertThat(costs)
                .hasSizeGreaterThan(120)
                .allSatisfy((id, cost) -> assertThat(cost).as(id).isBetween(1.0, 3.0));
    }

    @ParameterizedTest
    @CsvSource({
        "chess, black-starts, 2",
        "chess, load-ignores-turn, 4",
        "chess, rook-jumps, 4",
        "chess, pawn-always-queen, 4",
        "chess, never-ends, 8",
        "othello, white-starts, 2",
        "othello, load-ignores-turn, 4",
        "othello, load-does-nothing, 11",
        "othello, othello-no-diagonals, 24",
        "othello, othello-never-passes, 12"
    })
    void inOtherGamesAFaultStaysWithinItsRequirement(String game, String id, double points) {
        Course course = Course.of(Rubrics.load(Rubrics.builtInRubric(game)));
        assertThat(course.cost(course.fault(id))).isBetween(points / 3, points);
    }

    /** Faults in different topics, half of them of pieces. The turn and the making of a move underlie every route, so they are left out. */
    private static List<String> someFaults(Random random) {
        List<Mistake> all = new ArrayList<>(XIANGQI.mistakes().stream()
                .filter(mistake -> !Set.of(
                                "turn-never-passes",
                                "piece-stays-behind",
                                "capture-swaps",
                                "load-does-nothing",
                                "load-keeps-pieces")
                        .contains(mistake.id()))
                .toList());
        Collections.shuffle(all, random);
        Set<String> topics = new HashSet<>();
        return Stream.of(true, false)
                .flatMap(piece -> all.stream()
                        .filter(mistake -> XIANGQI.ofAPiece(mistake) == piece && topics.add(mistake.topic()))
                        .limit(1 + random.nextInt(3)))
                .map(Mistake::id)
                .toList();
    }

    @Test
    void severalFaultsCostNoMoreThanTheirSumAndMendingOneNeverLowersTheMark() {
        Map<String, Double> alone = new ConcurrentHashMap<>();
        List<String> broken = IntStream.range(0, ROUNDS)
                .parallel()
                .boxed()
                .flatMap(seed -> {
                    List<String> ids = someFaults(new Random(seed * 7919L));
                    double together = XIANGQI.cost(XIANGQI.faults(ids));
                    double sum = ids.stream()
                            .mapToDouble(id -> alone.computeIfAbsent(id, one -> XIANGQI.cost(XIANGQI.fault(one))))
                            .sum();
                    return Stream.concat(
                            Stream.of(ids + " cost " + together + " and alone " + sum)
                                    .filter(any -> together > sum + 1 + CENT),
                            ids.stream()
                                    .filter(mended -> XIANGQI.cost(XIANGQI.faults(ids.stream()
                                                    .filter(id -> !id.equals(mended))
                                                    .toList()))
                                            > together + CENT)
                                    .map(mended -> ids + " cost more without " + mended));
                })
                .toList();
        assertThat(broken).isEmpty();
    }

    private static Variation refusing(Predicate<String> chosen) {
        return new Variation(UnaryOperator.identity(), inner -> new VariedGame(inner) {
            @Override
            public void load(String boardFile) throws InvalidBoardException {
                if (chosen.test(boardFile)) {
                    throw new InvalidBoardException(BoardError.INVALID_PLACEMENT, 0);
                }
                super.load(boardFile);
            }
        });
    }

    @Test
    void aLoadThatFailsAlwaysOrJustWhereAFaultShowsHidesNothing() {
        List<String> broken = IntStream.range(0, ROUNDS / 2)
                .parallel()
                .boxed()
                .flatMap(seed -> {
                    List<String> ids = someFaults(new Random(seed * 104_729L)).stream()
                            .filter(id -> XIANGQI.mistakes().stream()
                                    .anyMatch(mistake -> mistake.id().equals(id) && XIANGQI.ofAPiece(mistake)))
                            .toList();
                    Variation faults = XIANGQI.faults(ids);
                    Set<String> telling = Fixtures.findings(Fixtures.XIANGQI, faults.games(XIANGQI.rules())).stream()
                            .filter(found -> found.outcome().wrong())
                            .flatMap(found -> found.of().script().orElseThrow().calls().stream())
                            .filter(Call.Load.class::isInstance)
                            .map(call -> ((Call.Load) call).text())
                            .collect(Collectors.toSet());
                    double honest = XIANGQI.cost(faults);
                    return Stream.<Predicate<String>>of(
                                    any -> true, telling::contains, board -> board.contains("h") || board.contains("H"))
                            .filter(chosen -> XIANGQI.cost(faults.and(refusing(chosen))) < honest - CENT)
                            .map(chosen -> ids + " can be hidden");
                })
                .toList();
        assertThat(broken).isEmpty();
    }

    @Test
    void aFaultBehindAnotherIsNamedAndThePricesAddUp(@TempDir Path folder) {
        List<Edit> edits = new ArrayList<>(Fixtures.EXAMPLE.students().get("last-mover-backwards"));
        edits.add(Fixtures.NO_LEG);
        Result result = Fixtures.grade(
                Fixtures.XIANGQI, Fixtures.file(folder.resolve("work.jar"), Fixtures.jar(edits.toArray(Edit[]::new))));

        assertThat(result.diagnoses())
                .extracting(Diagnosis::mistake)
                .containsExactly("last-mover-backwards", "horse-leg");
        assertThat(result.diagnoses().stream().map(Diagnosis::cost).reduce(result.score(), BigDecimal::add))
                .isEqualByComparingTo("72");
        assertThat(result.score().doubleValue()).isBetween(65.0, 69.7);
        assertThat(result.cases())
                .filteredOn(one -> "horse".equals(one.blockedBy()))
                .isNotEmpty()
                .allMatch(one -> one.outcome() == Outcome.FAILED);
    }
}
