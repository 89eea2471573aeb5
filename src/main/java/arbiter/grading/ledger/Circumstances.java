package arbiter.grading.ledger;

import arbiter.game.rulebook.Trait;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * When a fault shows, for its card. No mark depends on it.
 *
 * @param scopes alternatives
 */
public record Circumstances(List<Scope> scopes, Fit fit) {
    /** How the scopes lie to the failures. */
    public enum Fit {
        /** They hold for every failure, and for no right answer. */
        EXACT,
        /** They hold for no right answer, and for only some failures. */
        NARROW,
        /** They hold for every failure, and for some right answers too. */
        WIDE
    }

    private static final int MOST_SCOPES = 2;
    private static final int MOST_TRAITS = 4;
    private static final int MOST_TIED_TRAITS = 3;

    /** How often a scope as good as the one that is named may turn up by chance. */
    private static final double MOST_LUCK = 0.1;

    /** The same for a trait that right answers have too. Failures are often alike in more than their cause. */
    private static final double MOST_LUCK_IF_WIDE = 0.002;

    private static final int FEWEST_IF_WIDE = 4;

    /** A trait that nearly every try has tells a student nothing. */
    private static final double MOST_RIGHT_IF_WIDE = 0.6;

    boolean names(Trait.Kind kind) {
        return scopes.stream().flatMap(scope -> scope.traits().stream()).anyMatch(trait -> trait.kind() == kind);
    }

    boolean isExact() {
        return fit == Fit.EXACT;
    }

    static Optional<Circumstances> of(List<Observation> failures, List<Observation> successes) {
        IdentityHashMap<Run, BitSet> failed = new IdentityHashMap<>();
        failures.forEach(
                seen -> failed.computeIfAbsent(seen.run(), any -> new BitSet()).set(seen.actionStep()));
        // A call that is accepted and then leaves the wrong board has not gone right.
        return among(
                tries(failures),
                tries(successes.stream()
                        .filter(seen ->
                                !failed.getOrDefault(seen.run(), new BitSet()).get(seen.actionStep()))
                        .toList()));
    }

    /** For tries that are given by their traits. */
    static Optional<Circumstances> among(List<List<Trait>> wrong, List<List<Trait>> right) {
        Set<Trait> spared = new LinkedHashSet<>();
        right.forEach(traits -> traits.stream().filter(Circumstances::isOfARule).forEach(spared::add));
        wrong.forEach(traits -> traits.forEach(spared::remove));
        // Refusals lack every rule too, and are not among the tries that were set against such a scope.
        boolean refusals = right.stream().anyMatch(traits -> traits.stream().noneMatch(Circumstances::isOfARule));
        return ofNoRightAnswer(withAbsent(spared, wrong), withAbsent(spared, right))
                .map(found -> refusals && found.isExact() && found.names(Trait.Kind.NO_RULE)
                        ? new Circumstances(found.scopes, Fit.WIDE)
                        : found)
                .or(() -> ofEveryFailure(wrong, right));
    }

    /** The tries, each also marked with those of these rules that do not bear on it. */
    private static List<List<Trait>> withAbsent(Set<Trait> rules, List<List<Trait>> tries) {
        List<List<Trait>> marked = new ArrayList<>();
        for (List<Trait> one : tries) {
            List<Trait> traits = new ArrayList<>(one);
            // A refusal has no rules at all, and says nothing of any one.
            boolean hasRules = one.stream().anyMatch(Circumstances::isOfARule);
            rules.stream()
                    .filter(rule -> hasRules && !one.contains(rule))
                    .forEach(rule -> traits.add(new Trait(Trait.Kind.NO_RULE, rule.value())));
            marked.add(traits);
        }
        return marked;
    }

    /** The rarest trait that every failure has, and then another if that narrows them down as surely. */
    private static Optional<Circumstances> ofEveryFailure(List<List<Trait>> wrong, List<List<Trait>> right) {
        List<Trait> shared = new ArrayList<>(wrong.get(0));
        wrong.forEach(shared::retainAll);
        shared.removeIf(Circumstances::isOfARule);
        shared.sort(Comparator.comparing(Trait::kind));
        List<Trait> named = new ArrayList<>();
        while (named.size() < MOST_SCOPES && wrong.size() >= FEWEST_IF_WIDE && !shared.isEmpty()) {
            List<List<Trait>> left = having(named, right);
            Trait rarest = Collections.min(
                    shared,
                    Comparator.comparingInt(
                            trait -> having(List.of(trait), left).size()));
            int kept = having(List.of(rarest), left).size();
            if (kept > MOST_RIGHT_IF_WIDE * left.size()
                    || choices(wrong) * luck(wrong.size(), wrong.size() + kept, left.size() - kept)
                            > MOST_LUCK_IF_WIDE) {
                break;
            }
            named.add(rarest);
        }
        return named.isEmpty() ? Optional.empty() : Optional.of(new Circumstances(List.of(new Scope(named)), Fit.WIDE));
    }

    private static long choices(List<List<Trait>> wrong) {
        return wrong.stream().flatMap(List::stream).distinct().count();
    }

    private static Optional<Circumstances> ofNoRightAnswer(List<List<Trait>> wrong, List<List<Trait>> right) {
        List<List<Trait>> left = wrong;
        List<Scope> scopes = new ArrayList<>();
        while (!left.isEmpty() && !right.isEmpty() && scopes.size() < MOST_SCOPES) {
            Optional<Scope> next = likeliest(left, right);
            if (next.isEmpty()) {
                break;
            }
            scopes.add(next.get());
            left = left.stream()
                    .filter(traits -> !traits.containsAll(next.get().traits()))
                    .toList();
        }
        // What holds for only some of the failures is mostly a coincidence, unless it is a file's layout.
        boolean partly = 2 * left.size() <= wrong.size()
                && scopes.stream().allMatch(scope -> scope.traits().get(0).kind() == Trait.Kind.LAYOUT);
        return !left.isEmpty() && !partly
                ? Optional.empty()
                : Optional.of(new Circumstances(scopes, left.isEmpty() ? Fit.EXACT : Fit.NARROW));
    }

    /** A call that is made again on the same board is no further evidence. */
    private static List<List<Trait>> tries(List<Observation> some) {
        Map<Object, List<Trait>> different = new LinkedHashMap<>();
        for (Observation seen : some) {
            List<Trait> traits = seen.circumstances();
            different.putIfAbsent(List.of(seen.boardBefore(), seen.action(), traits), traits);
        }
        return List.copyOf(different.values());
    }

    /** Where several scopes pick out the same failures, the cases have not shown which matters, and all are named as one. */
    private static Optional<Scope> likeliest(List<List<Trait>> wrong, List<List<Trait>> right) {
        List<Scope> widest = Scope.widestAmong(wrong, right);
        if (widest.stream().anyMatch(Circumstances::isVariedOnPurpose)) {
            widest = widest.stream().filter(Circumstances::isVariedOnPurpose).toList();
        }
        // Forwards is up for one side, and a prey is a capture, so each pair is one account.
        widest = preferring(widest, Trait.Kind.OVER, trait -> trait.kind() == Trait.Kind.DISTANCE);
        widest = preferring(widest, Trait.Kind.RESULT, trait -> trait.kind() == Trait.Kind.ENDS);
        widest = preferring(widest, Trait.Kind.HEADING, Circumstances::isUpOrDown);
        widest = preferring(widest, Trait.Kind.CAPTURE, Circumstances::isOfThePrey);
        // A rule that bears on a move mostly goes with a plainer trait of it.
        List<Scope> plain = widest.stream()
                .filter(scope -> scope.traits().stream().noneMatch(Circumstances::isOfARule))
                .toList();
        widest = plain.isEmpty() ? widest : plain;
        if (widest.isEmpty() || !standsOut(widest.get(0), wrong, right)) {
            return Optional.of(shared(wrong, right)).filter(scope -> standsOut(scope, wrong, right));
        }
        List<List<Trait>> covered = having(widest.get(0).traits(), wrong);
        List<Trait> named = widest.stream()
                .map(Scope::traits)
                .filter(traits -> having(traits, covered).size() == covered.size())
                .flatMap(List::stream)
                .distinct()
                .toList();
        return named.size() <= MOST_TIED_TRAITS ? Optional.of(new Scope(named)) : Optional.empty();
    }

    /** What all the wrong tries share, less each trait that is not needed to tell them from the right ones. */
    private static Scope shared(List<List<Trait>> wrong, List<List<Trait>> right) {
        List<Trait> traits = new ArrayList<>(wrong.get(0));
        wrong.forEach(traits::retainAll);
        traits.sort(Comparator.comparing(Trait::kind));
        for (int i = traits.size() - 1; i >= 0; i--) {
            Trait dropped = traits.remove(i);
            if (!having(traits, right).isEmpty()) {
                traits.add(i, dropped);
            }
        }
        return new Scope(traits);
    }

    /** Whether chance would seldom give such a scope, and each of its traits makes a difference among the tries that have the others. */
    private static boolean standsOut(Scope scope, List<List<Trait>> wrong, List<List<Trait>> right) {
        List<Trait> traits = scope.traits();
        if (traits.size() > MOST_TRAITS || !having(traits, right).isEmpty()) {
            return false;
        }
        if (isVariedOnPurpose(scope)) {
            return true;
        }
        int covered = having(traits, wrong).size();
        // The traits of a single try could give a hidden case away, and two tries often share several by the way.
        if (covered < 2 * traits.size() || covered < wrong.size()) {
            return false;
        }
        for (Trait one : traits) {
            List<Trait> others =
                    traits.stream().filter(trait -> !trait.equals(one)).toList();
            if (luck(
                            covered,
                            having(others, wrong).size(),
                            having(others, right).size())
                    > MOST_LUCK) {
                return false;
            }
        }
        return Math.pow(choices(wrong) / 2.0, traits.size()) * luck(covered, wrong.size(), right.size()) <= MOST_LUCK;
    }

    /** A file with a comment, or an undo after a refusal or a second set-up, is made to try just that. So one is enough. */
    private static boolean isVariedOnPurpose(Scope scope) {
        return Stream.of(Trait.Kind.LAYOUT, Trait.Kind.SET_UP_AGAIN, Trait.Kind.AFTER)
                .anyMatch(scope::isOnly);
    }

    /** The chance that so many tries, drawn at random, are all wrong. */
    private static double luck(int drawn, int wrong, int right) {
        double luck = 1;
        for (int i = 0; i < drawn; i++) {
            luck *= (double) (wrong - i) / (wrong + right - i);
        }
        return luck;
    }

    private static List<List<Trait>> having(List<Trait> traits, List<List<Trait>> tries) {
        return tries.stream().filter(one -> one.containsAll(traits)).toList();
    }

    private static List<Scope> preferring(List<Scope> scopes, Trait.Kind plainer, Predicate<Trait> other) {
        List<Scope> others = scopes.stream()
                .filter(scope -> scope.traits().stream().noneMatch(other))
                .toList();
        boolean found =
                others.stream().flatMap(scope -> scope.traits().stream()).anyMatch(trait -> trait.kind() == plainer);
        return found ? others : scopes;
    }

    private static boolean isOfARule(Trait trait) {
        return trait.kind() == Trait.Kind.RULE || trait.kind() == Trait.Kind.NO_RULE;
    }

    private static boolean isOfThePrey(Trait trait) {
        return trait.kind() == Trait.Kind.PREY || trait.kind() == Trait.Kind.PREY_ALIKE;
    }

    private static boolean isUpOrDown(Trait trait) {
        return trait.kind() == Trait.Kind.DIRECTION && List.of("up", "down").contains(trait.value());
    }
}
