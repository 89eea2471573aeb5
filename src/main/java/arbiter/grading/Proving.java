package arbiter.grading;

import arbiter.grading.score.Examination;
import java.time.Duration;
import java.util.function.Consumer;

/**
 * How far to go in proving the lines of faults.
 *
 * @param cards how many, from the first
 * @param forMarkers whether a result may say what the edit was
 * @param before gets all the rest first, with no line for the cards that are still to be proved
 */
public record Proving(int cards, Duration each, boolean forMarkers, Consumer<Examination> before) {
    public static final Proving NONE = new Proving(0, Duration.ZERO, false, any -> {});
    public static final Proving EVERY_CARD = new Proving(Integer.MAX_VALUE, Duration.ofSeconds(10), true, any -> {});

    public static Proving nextStep(Consumer<Examination> before) {
        return new Proving(1, Duration.ofSeconds(3), false, before);
    }
}
