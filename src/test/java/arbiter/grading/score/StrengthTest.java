package arbiter.grading.score;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.api.Game;
import arbiter.api.Move;
import arbiter.assignment.Assignment;
import arbiter.game.PieceKind;
import arbiter.game.Position;
import arbiter.game.ReferenceGame;
import arbiter.game.Rules;
import arbiter.grading.judge.Judge;
import arbiter.publish.demo.ExampleClass.Edit;
import arbiter.testing.Fixtures;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The steps of the machine player's mark. The players here are written from the handout, and share only the rules with the cases. */
class StrengthTest {
    private static final Rules RULES = Fixtures.XIANGQI.reference().rules().orElseThrow();
    private static final Assignment STEPS =
            Fixtures.XIANGQI.keeping(one -> one.topic().isStrength());

    private static int value(Position position, Move move, int depth) {
        int gain = RULES.pieces()
                        .kind(position.at(move.to()))
                        .map(PieceKind::value)
                        .orElse(0)
                * depth;
        Position next = RULES.after(position, move);
        return depth == 1 || gain >= 20_000
                ? gain
                : gain
                        - RULES.moves(next).stream()
                                .mapToInt(reply -> value(next, reply.move(), depth - 1))
                                .max()
                                .orElse(0);
    }

    /** The steps that a player earns, which looks so many half-moves ahead and breaks ties at random. */
    private static List<String> earned(int depth, Random random) {
        Supplier<Game> games = () -> new ReferenceGame(RULES) {
            @Override
            public Move chooseMove() {
                List<Move> moves = new ArrayList<>(legalMoves());
                Collections.shuffle(moves, random);
                Map<Move, Integer> values = moves.stream()
                        .collect(Collectors.toMap(
                                move -> move, move -> depth == 0 ? 0 : value(position(), move, depth)));
                return Collections.max(moves, Comparator.comparing(values::get));
            }
        };
        // As in a real run, a case that fails is tried once more.
        List<CaseResult> results = STEPS.cases().stream()
                .map(one -> Optional.of(Judge.inProcess(one, games))
                        .filter(found -> !found.outcome().wrong())
                        .orElseGet(() -> Judge.inProcess(one, games))
                        .result())
                .toList();
        return new Scorer(STEPS)
                .tasks(results).stream()
                        .flatMap(TaskScore::leaves)
                        .flatMap(task -> task.requirements().stream())
                        .filter(one -> one.score() != null && one.score().signum() > 0)
                        .map(TaskScore.Earned::id)
                        .toList();
    }

    @Test
    void aRandomAGreedyAndAThreePlyPlayerEachLandOnTheirStep() {
        Random random = new Random(1);
        for (int round = 0; round < 1000; round++) {
            assertThat(earned(0, random)).isEmpty();
            assertThat(earned(1, random)).containsExactly("greedy");
        }
        for (int round = 0; round < 5; round++) {
            assertThat(earned(3, random)).containsExactly("greedy", "search");
        }
    }

    @Test
    void theFirstLegalMoveEarnsTheFirstStepAndIsToldWhatComesNext(@TempDir Path folder) {
        Result result = Fixtures.grade(
                Fixtures.XIANGQI,
                Fixtures.folder(folder, Fixtures.sources("", new Edit("new Player(this).choose()", "anyMove()"))));
        assertThat(result.score()).isEqualByComparingTo("69.5");
        assertThat(result.diagnoses())
                .extracting(Diagnosis::mistake)
                .containsExactly("machine-greedy", "machine-search");
    }
}
