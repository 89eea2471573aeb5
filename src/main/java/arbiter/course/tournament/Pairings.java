package arbiter.course.tournament;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Who meets whom in a round. It depends on the games so far alone, so a run that resumes makes the same pairs. */
final class Pairings {
    static final int LARGEST_ROUND_ROBIN = 12;

    record Pair(String one, String other) {}

    private Pairings() {}

    static int rounds(int players) {
        return players <= LARGEST_ROUND_ROBIN
                ? players - 1 + players % 2
                : 2 + Integer.SIZE - Integer.numberOfLeadingZeros(players - 1);
    }

    static List<Pair> of(List<String> ids, int round, List<Bout> earlier) {
        return ids.size() <= LARGEST_ROUND_ROBIN ? roundRobin(ids, round) : swiss(ids, round, earlier);
    }

    /** One player stays while the others turn round it. */
    private static List<Pair> roundRobin(List<String> ids, int round) {
        List<Integer> seats = new ArrayList<>(
                IntStream.range(0, ids.size() + ids.size() % 2).boxed().toList());
        Collections.rotate(seats.subList(1, seats.size()), round);
        return IntStream.range(0, seats.size() / 2)
                .filter(i -> Math.max(seats.get(i), seats.get(seats.size() - 1 - i)) < ids.size())
                .mapToObj(i -> new Pair(ids.get(seats.get(i)), ids.get(seats.get(seats.size() - 1 - i))))
                .toList();
    }

    /** Each meets the nearest in rating that it has not met. Of an odd number, the weakest that has not yet sat out does. */
    private static List<Pair> swiss(List<String> ids, int round, List<Bout> earlier) {
        List<String> shuffled = new ArrayList<>(ids);
        Collections.shuffle(shuffled, new Random(round));
        List<String> waiting = new ArrayList<>(
                Ratings.of(shuffled, earlier).stream().map(Ratings.Rated::id).toList());
        Map<String, List<String>> met = ids.stream()
                .collect(Collectors.toMap(
                        id -> id,
                        id -> earlier.stream()
                                .filter(bout -> bout.has(id))
                                .map(bout -> bout.opponentOf(id))
                                .toList()));
        if (waiting.size() % 2 == 1) {
            waiting.remove(waiting.stream()
                    .reduce((one, weaker) -> requireNonNull(met.get(weaker)).size()
                                    >= requireNonNull(met.get(one)).size()
                            ? weaker
                            : one)
                    .orElseThrow());
        }
        List<Pair> pairs = new ArrayList<>();
        while (!waiting.isEmpty()) {
            String one = waiting.remove(0);
            String other = waiting.stream()
                    .filter(id -> !requireNonNull(met.get(one)).contains(id))
                    .findFirst()
                    .orElse(waiting.get(0));
            waiting.remove(other);
            pairs.add(new Pair(one, other));
        }
        return pairs;
    }
}
