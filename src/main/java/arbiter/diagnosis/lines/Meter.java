package arbiter.diagnosis.lines;

/** What metered code calls. Each copy of the instructor's classes is loaded with a copy of this one. */
public final class Meter {
    /** The steps that are left, and then the hits of each probe. */
    public static long[] counts = {};

    private Meter() {}

    public static void step() {
        if (--counts[0] < 0) {
            // An error, so that the rules do not catch it.
            throw new AssertionError("The changed code does not end.");
        }
    }

    public static void hit(int probe) {
        counts[probe]++;
    }
}
