package arbiter.bench.fairness;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Counts kinds of thing, so that a short trial can be spent on those it has seen least. */
final class Rarity<K> {
    private final Map<K, Integer> counts = new HashMap<>();

    /** Gives how often the kind has now been seen. */
    int count(K kind) {
        return counts.merge(kind, 1, Integer::sum);
    }

    /** The first of the items whose kind has been seen least. */
    <T> T rarest(List<T> items, Function<T, K> kind) {
        T rarest = items.get(0);
        int least = Integer.MAX_VALUE;
        for (T item : items) {
            int seen = counts.getOrDefault(kind.apply(item), 0);
            if (seen < least) {
                least = seen;
                rarest = item;
            }
        }
        return rarest;
    }
}
