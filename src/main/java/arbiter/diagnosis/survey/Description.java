package arbiter.diagnosis.survey;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the few traits that pick out a program's wrong answers and none of its right ones. Each set holds the numbers of samples. */
final class Description<T> {
    static final int LEAST_EVIDENCE = 3;
    private static final int MOST_TRAITS = 3;

    /** @param moves every sample that has the traits */
    record Found<T>(List<T> traits, BitSet moves) {}

    private final Map<T, BitSet> having;
    private final BitSet right;
    private final BitSet wanted;
    private Optional<List<T>> best = Optional.empty();
    private double bestWorth = LEAST_EVIDENCE - 1;

    private Description(Map<T, BitSet> having, BitSet right, BitSet wanted) {
        this.having = having;
        this.right = right;
        this.wanted = wanted;
    }

    /**
     * Nothing unless the description also holds on the samples that were held back.
     *
     * @param among the samples to describe, of which some are {@code wrong}, and of those some still {@code open}
     */
    static <T> Optional<Found<T>> find(
            Map<T, BitSet> having, BitSet among, BitSet wrong, BitSet open, BitSet heldBack) {
        Description<T> search = new Description<>(having, without(among, wrong), without(both(among, open), heldBack));
        search.extend(List.of(), without(among, heldBack), List.copyOf(having.keySet()));
        return search.best
                .map(traits -> new Found<>(
                        traits,
                        traits.stream()
                                .map(trait -> requireNonNull(having.get(trait)))
                                .reduce(among, Description::both)))
                .filter(found -> found.moves().intersects(heldBack)
                        && without(found.moves(), wrong).isEmpty());
    }

    /** The same samples in words that fit none of {@code others}, if a few traits do that; otherwise as they were. */
    static <T> Found<T> excluding(BitSet others, Found<T> found, Map<T, BitSet> having) {
        BitSet all = (BitSet) others.clone();
        all.or(found.moves());
        Description<T> search = new Description<>(having, others, found.moves());
        search.extend(
                List.of(),
                all,
                having.keySet().stream()
                        .filter(trait -> without(found.moves(), requireNonNull(having.get(trait)))
                                .isEmpty())
                        .toList());
        return search.best.map(traits -> new Found<>(traits, found.moves())).orElse(found);
    }

    private void extend(List<T> traits, BitSet moves, List<T> left) {
        // A further trait must earn its place, so none is mentioned that makes no difference.
        double worth = both(moves, wanted).cardinality() - 0.1 * traits.size();
        if (worth <= bestWorth) {
            return;
        }
        if (!traits.isEmpty() && !moves.intersects(right)) {
            best = Optional.of(traits);
            bestWorth = worth;
            return;
        }
        for (int i = 0; i < left.size() && traits.size() < MOST_TRAITS; i++) {
            extend(
                    Stream.concat(traits.stream(), Stream.of(left.get(i))).toList(),
                    both(moves, requireNonNull(having.get(left.get(i)))),
                    left.subList(i + 1, left.size()));
        }
    }

    static BitSet both(BitSet one, BitSet other) {
        BitSet set = (BitSet) one.clone();
        set.and(other);
        return set;
    }

    static BitSet without(BitSet one, BitSet other) {
        BitSet set = (BitSet) one.clone();
        set.andNot(other);
        return set;
    }
}
