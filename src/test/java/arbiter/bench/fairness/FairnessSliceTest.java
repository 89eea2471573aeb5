package arbiter.bench.fairness;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A seeded slice of {@code bench/run fairness}, on the faults and mutants that are for tuning. */
class FairnessSliceTest {
    private static final Settings SLICE = new Settings(List.of(1), List.of(1), 12, 6, 32, false);
    private static final int LEAST_PERCENT_IN_ONE_GAME = 80;
    private static final List<Tally> games = new ArrayList<>();

    @BeforeAll
    static void measure() {
        for (String name : List.of("othello", "jungle")) {
            games.add(new GameBench(BenchGame.named(name), SLICE).run(Row.OF_MARKS));
        }
    }

    @ParameterizedTest
    @EnumSource(
            value = Measure.class,
            names = {"CORRECT", "MUTANTS", "WRITTEN", "HONEST_PASSES", "HONEST_LOSSES", "MENDING", "SUM"})
    void reachesItsTarget(Measure measure) {
        Tally pooled = Tally.pooled(games);
        List<String> misses = pooled.notes().stream()
                .filter(note -> note.startsWith(measure.heading))
                .toList();
        String report = Table.of(games) + String.join("\n", misses);
        assertThat(pooled.count(measure).of()).as(report).isPositive();
        assertThat(pooled.count(measure).reaches(measure.target)).as(report).isTrue();
        for (Tally game : games) {
            assertThat(game.count(measure).reaches(LEAST_PERCENT_IN_ONE_GAME))
                    .as(report)
                    .isTrue();
        }
    }
}
