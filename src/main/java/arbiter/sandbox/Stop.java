package arbiter.sandbox;

import java.time.Duration;

/** Why a worker did not finish a case. */
public sealed interface Stop {
    /** What the program did, to follow the name of the call. */
    String explain();

    /** The student's own frames at the time, one a line; empty when unknown. */
    default String frames() {
        return "";
    }

    /** @param waiting whether the time went in sleeping or waiting rather than computing */
    record TimedOut(Duration limit, boolean waiting, String frames) implements Stop {
        @Override
        public String explain() {
            return waiting
                    ? "timed out after " + limit.toMillis() + " ms while sleeping or waiting. The rules need no pause."
                    : "timed out after " + limit.toMillis() + " ms of CPU time. Look for a loop that never ends.";
        }
    }

    record Exited(String frames) implements Stop {
        @Override
        public String explain() {
            return "called System.exit, which ends the whole program. Return or throw an exception instead.";
        }
    }

    record Died(int exitCode) implements Stop {
        @Override
        public String explain() {
            return "stopped the JVM without warning (exit code " + exitCode + "), as Runtime.halt does.";
        }
    }

    record Exceeded(String what, String frames) implements Stop {
        @Override
        public String explain() {
            return what + ".";
        }
    }
}
