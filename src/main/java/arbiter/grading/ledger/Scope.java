package arbiter.grading.ledger;

import arbiter.game.rulebook.Trait;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** A few traits with which a program always fails; none where it fails whatever they are. */
public record Scope(List<Trait> traits) {
    private static final int MOST_TRAITS = 4;

    boolean holds(Observation seen) {
        return seen.point().traits().containsAll(traits);
    }

    boolean isPartOf(Scope other) {
        return other.traits.containsAll(traits);
    }

    boolean isOnly(Trait.Kind kind) {
        return traits.size() == 1 && traits.get(0).kind() == kind;
    }

    /** The simplest scopes that hold for no right answer and for as many wrong ones as any does. */
    static List<Scope> widest(List<Observation> wrong, List<Observation> right) {
        if (right.isEmpty()) {
            return List.of(new Scope(List.of()));
        }
        List<Trait> traits = wrong.stream()
                .flatMap(seen -> seen.point().traits().stream())
                .distinct()
                .sorted(Comparator.comparing(Trait::kind))
                .toList();
        List<BitSet> inWrong =
                traits.stream().map(trait -> having(trait, wrong)).toList();
        List<BitSet> inRight =
                traits.stream().map(trait -> having(trait, right)).toList();
        List<Scope> best = new ArrayList<>();
        int highest = 1;
        for (int i = 0; i < traits.size(); i++) {
            for (int j = i; j < traits.size(); j++) {
                BitSet covered = (BitSet) inWrong.get(i).clone();
                covered.and(inWrong.get(j));
                int merit = 2 * covered.cardinality() + (i == j && !covered.isEmpty() ? 1 : 0);
                if (merit >= highest && !inRight.get(i).intersects(inRight.get(j))) {
                    if (merit > highest) {
                        best.clear();
                    }
                    highest = merit;
                    best.add(new Scope(i == j ? List.of(traits.get(i)) : List.of(traits.get(i), traits.get(j))));
                }
            }
        }
        return best;
    }

    /** As {@link #widest}, but only if they hold for every wrong answer. */
    static List<Scope> exact(List<Observation> wrong, List<Observation> right) {
        return widest(wrong, right).stream()
                .filter(scope -> wrong.stream().allMatch(scope::holds))
                .toList();
    }

    /** What all the wrong answers share, less each trait that the right ones do not need to be told from them. Few failures share much by chance. */
    static Optional<Scope> shared(List<Observation> wrong, List<Observation> right) {
        List<Trait> traits = wrong.stream()
                .limit(1)
                .flatMap(seen -> seen.point().traits().stream())
                .filter(trait -> having(trait, wrong).cardinality() == wrong.size())
                .sorted(Comparator.comparing(Trait::kind))
                .collect(Collectors.toCollection(ArrayList::new));
        for (int i = traits.size() - 1; i >= 0; i--) {
            Trait dropped = traits.remove(i);
            if (right.stream().anyMatch(new Scope(traits)::holds)) {
                traits.add(i, dropped);
            }
        }
        return Optional.of(new Scope(traits))
                .filter(scope -> right.stream().noneMatch(scope::holds)
                        && traits.size() <= MOST_TRAITS
                        && wrong.size() >= 2 * traits.size());
    }

    private static BitSet having(Trait trait, List<Observation> all) {
        BitSet found = new BitSet();
        for (int i = 0; i < all.size(); i++) {
            found.set(i, all.get(i).point().traits().contains(trait));
        }
        return found;
    }
}
