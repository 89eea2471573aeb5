package arbiter.assignment.generate;

import arbiter.adapter.Action;
import arbiter.assignment.ModelRecorder;
import arbiter.assignment.Reference;
import arbiter.game.Rule;
import arbiter.game.Topic;
import arbiter.game.model.MethodRules;
import arbiter.game.model.ModelSearch;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The cases that follow from a model's rules. A case holds several short games. */
public final class ModelCases {
    private static final int GAMES_IN_A_CASE = 8;
    private static final int MOST_CALLS_IN_A_CASE = 200;

    private record Kept(Map<String, List<List<Action>>> games) {}

    private final Reference.Modelled reference;
    private final Supplier<Map<String, List<List<Action>>>> search;
    private final String purpose;
    private @Nullable Kept found;

    private ModelCases(Reference.Modelled reference, String purpose, Supplier<Map<String, List<List<Action>>>> search) {
        this.reference = reference;
        this.purpose = purpose;
        this.search = search;
    }

    public static ModelCases loaded(Reference.Modelled reference, long seed) {
        return new ModelCases(reference, "loaded " + seed, () -> ModelSearch.loaded(reference.model(), seed));
    }

    /** Those that come to their positions by moves alone. */
    public static ModelCases played(Reference.Modelled reference, long seed) {
        return new ModelCases(reference, "played " + seed, () -> ModelSearch.played(reference.model(), seed));
    }

    public synchronized List<List<Action>> games(Rule rule) {
        if (found == null) {
            SearchCache cache = SearchCache.of(reference, purpose);
            try {
                found = cache.read(Kept.class);
            } catch (IOException notKept) {
                found = new Kept(search.get());
                cache.keep(found);
            }
        }
        return found.games().getOrDefault(rule.id(), List.of());
    }

    public List<Draft> of(DerivedCases.Kind kind) {
        List<Draft> drafts = new ArrayList<>();
        for (Rule rule : MethodRules.around(reference.model())) {
            List<List<Action>> some = new ArrayList<>();
            List<List<Action>> all = kindsOf(rule.topic()).contains(kind) ? games(rule) : List.of();
            for (int i = 0; i < all.size(); i++) {
                some.add(all.get(i));
                if (i == all.size() - 1 || isFull(some, rule)) {
                    drafts.add(new Draft(rule, ModelRecorder.plan(reference, some)));
                    some.clear();
                }
            }
        }
        return drafts;
    }

    /** A solver has a case's time to itself, and a machine shares it among few positions. */
    private static boolean isFull(List<List<Action>> games, Rule rule) {
        return rule.topic().equals(MethodRules.SOLVER)
                || games.size() == (rule.topic().equals(Topic.MACHINE) ? GAMES_IN_A_CASE / 2 : GAMES_IN_A_CASE)
                || games.stream().mapToInt(List::size).sum() > MOST_CALLS_IN_A_CASE;
    }

    private static Set<DerivedCases.Kind> kindsOf(Topic topic) {
        return Map.of(
                        Topic.SETUP, Set.of(DerivedCases.Kind.OPENING),
                        Topic.NEW_GAME, Set.of(DerivedCases.Kind.OPENING),
                        Topic.BOARD_FILE, Set.of(DerivedCases.Kind.LOADING, DerivedCases.Kind.FILES),
                        Topic.UNDO, Set.of(DerivedCases.Kind.UNDO),
                        Topic.MACHINE, Set.of(DerivedCases.Kind.MACHINE),
                        MethodRules.SOLVER, Set.of(DerivedCases.Kind.SOLVER))
                .getOrDefault(topic, Set.of(DerivedCases.Kind.PLAY, DerivedCases.Kind.RULES));
    }
}
