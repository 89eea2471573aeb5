package arbiter.grading.judge;

import java.time.Duration;
import java.util.Collections;
import java.util.List;

/** The time that a whole submission may use. */
final class Budget {
    /** Charged for replacing a worker after a timeout: a fixed sum, so that a slow start changes no mark. */
    private static final Duration RESTART = Duration.ofMillis(120);

    private final Duration limit;
    private Duration spent = Duration.ZERO;
    private Duration heldBack = Duration.ZERO;

    Budget(Duration limit) {
        this.limit = limit;
    }

    Duration limit() {
        return limit;
    }

    /** Keeps some of the time from being used, until it is called again. */
    void holdBack(Duration time) {
        spent = spent.minus(heldBack).plus(time);
        heldBack = time;
    }

    void charge(Duration used, boolean timedOut) {
        spent = spent.plus(used).plus(timedOut ? RESTART : Duration.ZERO);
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
