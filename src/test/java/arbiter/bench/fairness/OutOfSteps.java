package arbiter.bench.fairness;

/** Stops a call that would run, or take memory, without end. */
public final class OutOfSteps extends Error {
    private static final long serialVersionUID = 1L;

    public OutOfSteps() {
        super("an endless loop", null, false, false);
    }
}
