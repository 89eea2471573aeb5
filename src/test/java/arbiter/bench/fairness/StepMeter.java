package arbiter.bench.fairness;

import java.util.BitSet;

/** The benchmark's side of a {@link StepCounter}, whose class is another in each loader. */
public interface StepMeter {
    void allow(long steps);

    long left();

    void markLinesIn(BitSet lines);
}
