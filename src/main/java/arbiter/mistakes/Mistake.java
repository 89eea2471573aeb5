package arbiter.mistakes;

import arbiter.api.Game;
import java.util.function.Supplier;

/**
 * A wrong program that differs from the reference in one way.
 *
 * @param english what to tell the student who made it
 */
public record Mistake(String id, String topic, String english, String chinese, Supplier<Game> games) {}
