package arbiter.bench.fairness;

import java.util.List;

/** A part of the benchmark that can be asked for by name. */
public enum Row {
    CORRECT,
    MUTANTS,
    WRITTEN,
    UNLOADED,
    COMBINED,
    CARDS,
    LINES,
    COSTS;

    static final List<Row> OF_MARKS = List.of(CORRECT, MUTANTS, WRITTEN, COMBINED);

    void measure(GameBench bench) {
        switch (this) {
            case CORRECT -> CorrectPrograms.measure(bench);
            case MUTANTS -> MutatedPrograms.measure(bench);
            case WRITTEN -> WrittenFaults.measure(bench);
            case UNLOADED -> FaultsWithoutLoad.measure(bench);
            case COMBINED -> CombinedFaults.measure(bench);
            case CARDS -> new Cards(bench).ofWrittenFaults();
            case LINES -> new Cards(bench).ofMutants();
            case COSTS -> new Cards(bench).ofPairs();
        }
    }
}
