package arbiter.game.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/** Supplies what chance decides during one action, and remembers it, so that a program can be given the same. */
@API(status = API.Status.STABLE)
public final class Chance {
    private final List<String> given;
    private final @Nullable Random random;
    private final List<String> drawn = new ArrayList<>();

    private Chance(List<String> given, @Nullable Random random) {
        this.given = given;
        this.random = random;
    }

    public static Chance random(Random random) {
        return new Chance(List.of(), random);
    }

    /** Gives these in order. Where one is not on offer, or they run out, it gives the first that is. */
    public static Chance given(List<String> outcomes) {
        return new Chance(outcomes, null);
    }

    /** One of the outcomes, each a word. List one twice to make it twice as likely. */
    public String draw(List<?> outcomes) {
        List<String> words = outcomes.stream().map(String::valueOf).toList();
        String next = drawn.size() < given.size() ? given.get(drawn.size()) : "";
        String outcome = words.contains(next) ? next : words.get(random == null ? 0 : random.nextInt(words.size()));
        drawn.add(outcome);
        return outcome;
    }

    /** A number from 0 to just below the bound. */
    public int below(int bound) {
        return Integer.parseInt(draw(IntStream.range(0, bound).boxed().toList()));
    }

    List<String> drawn() {
        return drawn;
    }
}
