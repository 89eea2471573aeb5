package arbiter.sandbox;

import arbiter.worker.Reply;
import arbiter.worker.standin.Effect;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What came back from one case.
 *
 * @param used CPU and waiting time, not counting the first tick of the watchdog
 * @param firstInWorker whether no other case had run in this JVM
 * @param leftover {@code threads} or {@code memory} when the case left its JVM unfit for another; otherwise empty
 * @param questions the places of the yes-or-no questions that the program asked, in order
 */
public record Attempt(
        List<Reply> replies,
        Optional<Stop> stop,
        Duration used,
        boolean firstInWorker,
        String leftover,
        Set<Effect> effects,
        List<String> questions) {}
