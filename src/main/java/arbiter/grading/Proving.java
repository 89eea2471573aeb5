package arbiter.grading;

import arbiter.grading.score.Examination;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/**
 * How far to go in proving the lines of faults, and what to tell somebody who waits.
 *
 * @param cards how many, from the first
 * @param forMarkers whether a result may say what the edit was
 * @param before gets all the rest first, with no line for the cards that are still to be proved
 * @param progress is told how many cases have been tried; present while a student waits
 */
public record Proving(
        int cards, Duration each, boolean forMarkers, Consumer<Examination> before, Optional<IntConsumer> progress) {
    public static final Proving NONE = new Proving(0, Duration.ZERO, false, any -> {}, Optional.empty());
    public static final Proving EVERY_CARD =
            new Proving(Integer.MAX_VALUE, Duration.ofSeconds(10), true, any -> {}, Optional.empty());

    public static Proving nextStep(Consumer<Examination> before, IntConsumer progress) {
        return new Proving(1, Duration.ofSeconds(3), false, before, Optional.of(progress));
    }
}
