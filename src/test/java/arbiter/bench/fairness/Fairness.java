package arbiter.bench.fairness;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Measures whether marks are fair on faults that nobody listed. {@code bench/fairness/README.md} tells how. */
public final class Fairness {
    private Fairness() {}

    public static void main(String[] args) {
        List<Row> rows = new ArrayList<>();
        List<BenchGame> games = new ArrayList<>();
        for (String word : args) {
            Arrays.stream(Row.values())
                    .filter(row -> row.name().equalsIgnoreCase(word))
                    .findFirst()
                    .ifPresentOrElse(rows::add, () -> games.add(BenchGame.named(word)));
        }
        Settings settings = Settings.from(System.getenv());
        List<BenchGame> chosen = games.isEmpty() ? BenchGame.ALL : games;
        String faults = System.getenv("FAULT");
        if (faults != null) {
            reportOn(List.of(faults.split(",", -1)), chosen, settings);
        } else {
            measure(rows.isEmpty() ? List.of(Row.values()) : rows, chosen, settings);
        }
    }

    private static void measure(List<Row> rows, List<BenchGame> games, Settings settings) {
        List<Tally> tallies = new ArrayList<>();
        for (BenchGame game : games) {
            GameBench bench = new GameBench(game, settings);
            for (Row row : rows) {
                long start = System.nanoTime();
                bench.run(List.of(row));
                System.err.printf("%s %s: %.1f s%n", game.name(), row, (System.nanoTime() - start) / 1e9);
            }
            tallies.add(bench.tally());
        }
        System.out.printf(
                "Batches %s; halves %s, one mutant in %d; %d combinations a game%n",
                settings.batches(), settings.halves(), settings.every(), settings.combinations());
        System.out.print(Table.of(tallies));
        if (settings.verbose()) {
            Tally.pooled(tallies).notes().forEach(System.out::println);
        }
    }

    private static void reportOn(List<String> ids, List<BenchGame> games, Settings settings) {
        boolean found = false;
        for (BenchGame game : games) {
            Optional<String> report = FaultReport.of(new GameBench(game, settings), ids);
            report.ifPresent(System.out::print);
            found |= report.isPresent();
        }
        if (!found) {
            throw new IllegalArgumentException("No game has all of the faults " + ids);
        }
    }
}
