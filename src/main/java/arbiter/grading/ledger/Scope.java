package arbiter.grading.ledger;

import arbiter.game.rulebook.Trait;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/** A few traits with which a program always fails; none where it fails whatever they are. */
public record Scope(List<Trait> traits) {

    boolean holds(Observation seen) {
        return seen.point().traits().containsAll(traits);
    }

    boolean isOnly(Trait.Kind kind) {
        return traits.size() == 1 && traits.get(0).kind() == kind;
    }

    /** The simplest scopes that hold for no right answer and for as many wrong ones as any does. */
    static List<Scope> widest(List<Observation> wrong, List<Observation> right) {
        return widestAmong(traitsOf(wrong), traitsOf(right));
    }

    private static List<List<Trait>> traitsOf(List<Observation> some) {
        return some.stream().map(seen -> seen.point().traits()).toList();
    }

    /** The same, for answers that are given by their traits. */
    static List<Scope> widestAmong(List<List<Trait>> wrong, List<List<Trait>> right) {
        if (right.isEmpty()) {
            return List.of(new Scope(List.of()));
        }
        List<Trait> traits = wrong.stream()
                .flatMap(List::stream)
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

    private static BitSet having(Trait trait, List<List<Trait>> all) {
        BitSet found = new BitSet();
        for (int i = 0; i < all.size(); i++) {
            found.set(i, all.get(i).contains(trait));
        }
        return found;
    }
}
