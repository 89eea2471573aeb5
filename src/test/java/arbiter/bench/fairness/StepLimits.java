package arbiter.bench.fairness;

/** The steps that one call may take, and the most that any has taken. */
final class StepLimits {
    /** Calls that need very different amounts of work. */
    enum Kind {
        ORDINARY,
        PLAY,
        CHOOSE_MOVE
    }

    private static final long GENEROUS = 2_000_000_000L;
    private static final long LEAST = 100_000;
    /** Well within the second that a real case allows. A rule with a few more moves makes a quick search many times longer. */
    private static final long LEAST_FOR_A_CHOICE = 100_000_000;

    private static final int MARGIN = 20;

    private final long[] allowed;
    private final long[] mostTaken = new long[Kind.values().length];

    private StepLimits(long... allowed) {
        this.allowed = allowed;
    }

    /** For measuring a correct program. */
    static StepLimits generous() {
        return new StepLimits(GENEROUS, GENEROUS, GENEROUS);
    }

    /** Limits well above what was measured. An endless loop is paid for in every case, so they should not be huge. */
    StepLimits fitted() {
        long ordinary = Math.max(LEAST, MARGIN * mostTaken[Kind.ORDINARY.ordinal()]);
        return new StepLimits(
                ordinary,
                ordinary + MARGIN * mostTaken[Kind.PLAY.ordinal()],
                Math.max(LEAST_FOR_A_CHOICE, ordinary + MARGIN * mostTaken[Kind.CHOOSE_MOVE.ordinal()]));
    }

    interface Work<T, E extends Exception> {
        T run() throws E;
    }

    /** Does one call, with its own allowance. */
    <T, E extends Exception> T within(Kind kind, StepMeter meter, Work<T, E> work) throws E {
        meter.allow(allowed(kind));
        try {
            return work.run();
        } finally {
            took(kind, allowed(kind) - meter.left());
        }
    }

    long allowed(Kind kind) {
        return allowed[kind.ordinal()];
    }

    /** Only one thread measures at a time. */
    void took(Kind kind, long steps) {
        if (steps > mostTaken[kind.ordinal()]) {
            mostTaken[kind.ordinal()] = steps;
        }
    }
}
