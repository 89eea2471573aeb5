package arbiter.game.mistakes;

import arbiter.io.Message;

/** @param text what to tell the student who made it */
public record Mistake(String id, String topic, Message text, Variation variation) {}
