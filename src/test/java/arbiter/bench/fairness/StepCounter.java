package arbiter.bench.fairness;

import java.util.BitSet;

/** What instrumented code calls. Each program's loader defines its own copy, so plain static fields will do. */
public final class StepCounter implements StepMeter {
    private static final int ELEMENTS_A_STEP = 16;

    private static long left;
    private static BitSet reached;

    /** Once out of steps it throws every time, so catching the error does not help a loop go on. */
    public static void step() {
        if (--left < 0) {
            throw new OutOfSteps();
        }
    }

    /** Memory is paid for in steps, so one limit bounds both. */
    public static void allocate(int elements) {
        left -= Math.max(0, elements) / ELEMENTS_A_STEP;
        step();
    }

    public static void built(String text) {
        allocate(text.length());
    }

    public static void reach(int line) {
        reached.set(line);
    }

    @Override
    public void allow(long steps) {
        left = steps;
    }

    @Override
    public long left() {
        return left;
    }

    @Override
    public void markLinesIn(BitSet lines) {
        reached = lines;
    }
}
