package arbiter.sandbox;

import arbiter.worker.Reply;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * What came back from one case.
 *
 * @param used CPU and waiting time, not counting the first tick of the watchdog
 * @param firstInWorker whether no other case had run in this JVM
 * @param leftover {@code threads} or {@code memory} when the case left its JVM unfit for another; otherwise empty
 */
public record Attempt(
        List<Reply> replies, Optional<Stop> stop, Duration used, boolean firstInWorker, String leftover) {}
