package arbiter.bench.fairness;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * What a run samples.
 *
 * @param every only one mutant in so many is taken
 * @param combinations how many pairs and triples of faults, for each game
 * @param randomGames how many games differential play is made from
 * @param verbose whether misses are listed
 */
public record Settings(
        List<Integer> batches, List<Integer> halves, int every, int combinations, int randomGames, boolean verbose) {
    /** The newest batch of written faults, which nothing is tuned on. */
    static final int HELD_OUT = 20;

    /** The others. */
    public static final List<Integer> FOR_TUNING =
            IntStream.range(1, HELD_OUT).boxed().toList();

    private static final int RANDOM_GAMES = 128;

    static Settings from(Map<String, String> environment) {
        return new Settings(
                numbers(environment.getOrDefault("BATCH", String.valueOf(HELD_OUT))),
                numbers(environment.getOrDefault("HALF", "2")),
                Integer.parseInt(environment.getOrDefault("EVERY", "1")),
                Integer.parseInt(environment.getOrDefault("COMBINATIONS", "300")),
                RANDOM_GAMES,
                environment.getOrDefault("VERBOSE", "0").equals("1"));
    }

    private static List<Integer> numbers(String list) {
        List<Integer> numbers = new ArrayList<>();
        for (String number : list.split(",", -1)) {
            numbers.add(Integer.parseInt(number.strip()));
        }
        return numbers;
    }
}
