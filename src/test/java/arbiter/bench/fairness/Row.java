package arbiter.bench.fairness;

/** A part of the benchmark that can be asked for by name. */
public enum Row {
    CORRECT,
    MUTANTS,
    WRITTEN,
    COMBINED;

    void measure(GameBench bench) {
        switch (this) {
            case CORRECT -> CorrectPrograms.measure(bench);
            case MUTANTS -> MutatedPrograms.measure(bench);
            case WRITTEN -> WrittenFaults.measure(bench);
            case COMBINED -> CombinedFaults.measure(bench);
        }
    }
}
