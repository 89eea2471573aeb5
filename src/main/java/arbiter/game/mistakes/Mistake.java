package arbiter.game.mistakes;

import arbiter.api.Game;
import arbiter.game.Topic;
import arbiter.io.Message;
import java.util.function.Supplier;

/**
 * @param text what to tell the student who made it
 * @param games programs that make it, and are otherwise right
 */
public record Mistake(String id, Topic topic, Message text, Supplier<Game> games) {}
