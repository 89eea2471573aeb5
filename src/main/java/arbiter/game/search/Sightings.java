package arbiter.game.search;

import static java.util.Objects.requireNonNull;

import arbiter.game.Rule;
import arbiter.game.Topic;
import arbiter.game.rulebook.CommonRules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;

/** Keeps the plainest sighting of each sort, and picks for each rule a few that cover its sorts. */
final class Sightings {
    private static final int MOST_CASES = 36;
    private static final int MOST_NEAR_MISS_CASES = 6;
    private static final int CASES_OF_A_COMMON_RULE = 8;
    private static final int WORTH_THAT_MATTERS = 5;

    private final Map<Rule, Map<Sorts.Sort, Sighting>> best = new LinkedHashMap<>();

    private final Set<List<Object>> avoided = new HashSet<>();

    private final Set<Sorts.Sort> covered = new HashSet<>();

    boolean has(Rule rule) {
        return best.containsKey(rule);
    }

    /** Those of the other rules of a topic in which some rule has none. */
    List<Sighting> besideMissing(List<Rule> rules) {
        Set<Topic> topics =
                rules.stream().filter(rule -> !has(rule)).map(Rule::topic).collect(Collectors.toSet());
        return best.entrySet().stream()
                .filter(rule -> topics.contains(rule.getKey().topic()))
                .flatMap(rule -> rule.getValue().values().stream())
                .toList();
    }

    Set<Sorts.Sort> sorts() {
        return best.values().stream().flatMap(known -> known.keySet().stream()).collect(Collectors.toSet());
    }

    /** Other cases have these sorts, so those that they had no room for come first. */
    void putLast(Set<Sorts.Sort> sorts) {
        covered.addAll(sorts);
    }

    void avoid(List<Situation> known) {
        known.forEach(
                one -> avoided.add(List.of(one.scene().start(), one.scene().moves(), one.moves())));
    }

    boolean avoids(Sighting sighting) {
        return !avoided.isEmpty()
                && avoided.contains(
                        List.of(sighting.scene().start(), sighting.scene().moves(), sighting.moves()));
    }

    /** @param fair is asked only if the sighting is worth keeping */
    void add(Sighting sighting, BooleanSupplier fair) {
        Map<Sorts.Sort, Sighting> known = best.getOrDefault(sighting.rule(), Map.of());
        List<Sorts.Sort> improved = new ArrayList<>();
        for (Sorts.Sort sort : sighting.sorts()) {
            Sighting old = known.get(sort);
            if (old == null || sighting.cost() < old.cost()) {
                improved.add(sort);
            }
        }
        if (!improved.isEmpty() && !avoids(sighting) && fair.getAsBoolean()) {
            Map<Sorts.Sort, Sighting> own = best.computeIfAbsent(sighting.rule(), any -> new LinkedHashMap<>());
            improved.forEach(sort -> own.put(sort, sighting));
        }
    }

    /** Each rule is as likely as any other, so that the search spends its time where it has found little. */
    Sighting any(Random random) {
        List<Rule> rules = best.keySet().stream()
                .filter(rule -> !CommonRules.contains(rule) || random.nextInt(4) == 0 || best.size() < 12)
                .toList();
        List<Sighting> ofRule = List.copyOf(requireNonNull(best.get(
                        rules.isEmpty() ? best.keySet().iterator().next() : rules.get(random.nextInt(rules.size()))))
                .values());
        return ofRule.get(random.nextInt(ofRule.size()));
    }

    /**
     * @param share the part of its usual number of cases that a rule gets
     * @param simplify makes a sighting plainer without losing the sorts that it was picked for
     */
    List<Situation> pick(double share, BiFunction<Sighting, Set<Sorts.Sort>, Sighting> simplify) {
        List<Situation> picked = new ArrayList<>();
        best.forEach((rule, known) -> {
            Map<List<Boolean>, Map<Sorts.Sort, Sighting>> groups = new LinkedHashMap<>();
            known.forEach((sort, sighting) -> groups.computeIfAbsent(
                            List.of(sort.negative(), sort.respect().startsWith(Sorts.SHAPE)),
                            any -> new LinkedHashMap<>())
                    .put(sort, sighting));
            groups.forEach((kind, group) -> {
                int most = kind.get(1) ? MOST_NEAR_MISS_CASES : room(rule, group.keySet());
                for (Sighting one : cover(group, Math.max(2, (int) Math.ceil(most * share)), simplify)) {
                    picked.add(new Situation(rule, one.scene(), one.moves()));
                }
            });
        });
        return picked;
    }

    /** A main rule has room for each pair of hunter and prey, or for the many lines of a placement. */
    private static int room(Rule rule, Set<Sorts.Sort> sorts) {
        if (CommonRules.contains(rule)) {
            return rule.equals(CommonRules.TELLS_CHECK) ? 2 * CASES_OF_A_COMMON_RULE : CASES_OF_A_COMMON_RULE;
        }
        long pairs =
                sorts.stream().filter(sort -> sort.respect().equals(Sorts.PREY)).count();
        int usual = (int) Math.min(4 + 4 * rule.weight(), 2 * CASES_OF_A_COMMON_RULE);
        boolean placed = pairs == 0 && !sorts.iterator().next().negative();
        return rule.weight() < 3 ? usual : placed ? MOST_CASES : (int) Math.min(Math.max(pairs, usual), MOST_CASES);
    }

    private List<Sighting> cover(
            Map<Sorts.Sort, Sighting> known, int most, BiFunction<Sighting, Set<Sorts.Sort>, Sighting> simplify) {
        Set<Sorts.Sort> open = new HashSet<>(known.keySet());
        Set<Sighting> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        List<Sighting> candidates = known.values().stream().filter(seen::add).toList();
        List<Sighting> picked = new ArrayList<>();
        // A sort that matters gets a case though the usual room is used up.
        while (!open.isEmpty()
                && (picked.size() < most
                        || (picked.size() < 2 * most
                                && open.stream()
                                        .anyMatch(sort ->
                                                sort.worth() >= WORTH_THAT_MATTERS && !covered.contains(sort))))) {
            Sighting next = candidates.get(0);
            double highest = 0;
            for (Sighting one : candidates) {
                double gain = 0;
                for (Sorts.Sort sort : one.sorts()) {
                    double worth = covered.contains(sort) ? sort.worth() / 8.0 : sort.worth();
                    gain += open.contains(sort) ? worth / (20.0 + one.cost()) : 0;
                }
                if (gain > highest) {
                    highest = gain;
                    next = one;
                }
            }
            Set<Sorts.Sort> gained =
                    next.sorts().stream().filter(open::contains).collect(Collectors.toSet());
            Sighting plain = simplify.apply(next.keeping(gained), gained);
            open.removeAll(gained);
            open.removeAll(plain.sorts());
            picked.add(plain);
        }
        return picked;
    }
}
