package arbiter.adapter;

import java.util.ArrayList;
import java.util.List;

/**
 * One thing to do or to ask.
 *
 * @param draws what chance gives during it, in order. The adapter hands each to the program only when that asks
 */
public record Action(String name, List<String> arguments, List<String> draws) {
    private static final String CHANCE = "?";

    public static Action of(String name, Object... arguments) {
        List<String> texts = new ArrayList<>();
        for (Object argument : arguments) {
            texts.add(String.valueOf(argument));
        }
        return new Action(name, List.copyOf(texts), List.of());
    }

    /** Reads what {@link #toString} writes, as in {@code slide LEFT ? 3 2}. */
    public static Action parse(String text) {
        List<String> words = List.of(text.strip().split("\\s+"));
        int chance = words.indexOf(CHANCE) > 0 ? words.indexOf(CHANCE) : words.size();
        return new Action(
                words.get(0),
                words.subList(1, chance),
                words.subList(Math.min(chance + 1, words.size()), words.size()));
    }

    public Action drawing(List<String> outcomes) {
        return new Action(name, arguments, List.copyOf(outcomes));
    }

    public String text(int index) {
        return arguments.get(index);
    }

    public int number(int index) {
        return Integer.parseInt(arguments.get(index));
    }

    @Override
    public String toString() {
        List<String> words = new ArrayList<>(List.of(name));
        words.addAll(arguments);
        if (!draws.isEmpty()) {
            words.add(CHANCE);
            words.addAll(draws);
        }
        return String.join(" ", words);
    }
}
