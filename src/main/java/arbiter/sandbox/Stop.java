package arbiter.sandbox;

import arbiter.io.Message;
import arbiter.sandbox.protocol.Limit;
import arbiter.sandbox.protocol.Signal;
import java.time.Duration;
import java.util.List;

/** Why a worker did not finish a case. */
public sealed interface Stop {
    /** What the program did, to follow the name of the call. */
    Message explain();

    /** The student's own frames at the time; none when unknown. */
    default List<String> frames() {
        return List.of();
    }

    /**
     * @param waiting whether the time went in sleeping or waiting rather than computing
     * @param usual the limit that the case has where nothing else has been slow
     */
    record TimedOut(Duration limit, boolean waiting, List<String> frames, Duration usual) implements Stop {
        TimedOut(Duration limit, boolean waiting, List<String> frames) {
            this(limit, waiting, frames, limit);
        }

        public TimedOut insteadOf(Duration full) {
            return new TimedOut(limit, waiting, frames, full);
        }

        @Override
        public Message explain() {
            Message stopped = Message.of(waiting ? "stop.slept" : "stop.looped", limit.toMillis());
            return limit.compareTo(usual) < 0
                    ? Message.join("sentences", List.of(stopped, Message.of("stop.short", usual.toMillis())))
                    : stopped;
        }
    }

    record Exited(List<String> frames) implements Stop {
        @Override
        public Message explain() {
            return Message.of("stop.exited");
        }
    }

    record Died(int exitCode) implements Stop {
        @Override
        public Message explain() {
            return Message.of("stop.died", exitCode);
        }
    }

    record Exceeded(Limit limit, List<String> frames) implements Stop {
        @Override
        public Message explain() {
            return Message.of(
                    "Limit." + limit,
                    switch (limit) {
                        case PROCESSES -> Watchdog.MOST_PROCESSES;
                        case THREADS -> Watchdog.MOST_THREADS;
                        case FILES -> Bubblewrap.SCRATCH_BYTES >> 20;
                        default -> Signal.MOST_OUTPUT_MEGABYTES;
                    });
        }
    }
}
