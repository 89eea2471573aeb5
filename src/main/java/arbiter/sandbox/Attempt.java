package arbiter.sandbox;

import arbiter.sandbox.protocol.Effect;
import arbiter.sandbox.protocol.Reply;
import arbiter.sandbox.protocol.Signal;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What came back from one case.
 *
 * @param used CPU and waiting time, not counting the first tick of the watchdog
 * @param starting the time in which the game was made and set up, which is not in {@code used}
 * @param firstInWorker whether no other case had run in this JVM
 * @param questions the places of the yes-or-no questions that the program asked, in order
 */
public record Attempt(
        List<Reply> replies,
        Optional<Stop> stop,
        Duration used,
        Duration starting,
        boolean firstInWorker,
        Signal.Leftover leftover,
        Set<Effect> effects,
        List<String> questions,
        String printed) {
    /** Whether something was thrown that may come of this machine. */
    public boolean obstructed() {
        return effects.contains(Effect.OBSTACLE);
    }

    /** The first exception's type and place. */
    public Optional<String> crash() {
        return replies.stream()
                .filter(Reply.Threw.class::isInstance)
                .map(Reply.Threw.class::cast)
                .findFirst()
                .map(Reply.Threw::place);
    }

    /** The same, as the rest of a case that began with these replies. */
    Attempt after(List<Reply> earlier) {
        return new Attempt(
                Stream.concat(earlier.stream(), replies.stream()).toList(),
                stop,
                used,
                starting,
                firstInWorker,
                leftover,
                effects,
                questions,
                printed);
    }

    /** Whether the worker can take no further case. */
    public boolean spentTheWorker() {
        return stop.isPresent() || leftover != Signal.Leftover.NONE;
    }
}
