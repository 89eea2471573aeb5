package arbiter.grading.judge;

import java.time.Duration;
import java.util.Collections;
import java.util.List;

/** The time that a whole submission may use. */
final class Budget {
    /** Charged for replacing a worker after a timeout: a fixed sum, so that a slow start changes no mark. */
    private static final Duration RESTART = Duration.ofMillis(120);

    /** While somebody waits for the answer, a timeout counts so many times. */
    private static final int IMPATIENCE = 10;

    private final Duration limit;
    private final boolean awaited;
    private Duration spent = Duration.ZERO;
    private Duration heldBack = Duration.ZERO;
    private boolean stoppedEarly;

    Budget(Duration limit, boolean awaited) {
        this.limit = limit;
        this.awaited = awaited;
    }

    Duration limit() {
        return limit;
    }

    /** Why a case is left out once the time is gone. */
    Failure.NotRun notRun() {
        return new Failure.NotRun(limit, stoppedEarly);
    }

    /** Keeps some of the time from being used, until it is called again. */
    void holdBack(Duration time) {
        spent = spent.minus(heldBack).plus(time);
        heldBack = time;
    }

    void charge(Duration used, boolean timedOut) {
        spent = spent.plus(timedOut ? used.plus(RESTART).multipliedBy(awaited ? IMPATIENCE : 1) : used);
        stoppedEarly |= timedOut && awaited;
    }

    /** The time that a case may have: its own limit, or what is left. */
    Duration cap(Duration wanted) {
        return Collections.min(List.of(wanted, limit.minus(spent).minus(RESTART)));
    }

    boolean allows(Duration wanted) {
        return cap(wanted).equals(wanted);
    }

    boolean exhausted() {
        return !allows(Duration.ofMillis(1));
    }
}
