package arbiter.game;

import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/**
 * One sentence of a game's handout, and a switch. Where the game's code applies the rule it asks {@link #on}, so Arbiter
 * can play the game without it and see which answers change. From that come the rule's cases, its price, its plain
 * mistake and the reason for a refusal.
 *
 * @param weight its part in its requirement, beside the other rules of its topic
 * @param house whether it is off until a rubric names it under {@code house-rules}
 */
@API(status = API.Status.STABLE)
public record Rule(String id, Topic topic, String sentence, double weight, boolean house) {
    /** A rule that is a topic, and so a requirement, of its own. */
    public static Rule of(String id, String sentence) {
        return of(id, id, 1, sentence);
    }

    public static Rule of(String id, String topic, double weight, String sentence) {
        return new Rule(id, new Topic(topic), sentence, weight, false);
    }

    public static Rule house(String id, String sentence) {
        return new Rule(id, new Topic(id), sentence, 1, true);
    }

    /** Whether the rule holds in the game that the position belongs to. */
    public boolean on(Position position) {
        return position.hasSwitched(this) == house;
    }

    // Ids differ within a game, and a search compares rules at every move.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rule that && id.equals(that.id);
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }

    @Override
    public String toString() {
        return id;
    }
}
