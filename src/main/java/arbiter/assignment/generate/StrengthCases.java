package arbiter.assignment.generate;

import arbiter.api.Move;
import arbiter.assignment.Expectation;
import arbiter.assignment.Plan;
import arbiter.assignment.Reference;
import arbiter.assignment.Requirement;
import arbiter.game.Rules;
import arbiter.game.Topic;
import arbiter.game.sample.CountedRules;
import arbiter.game.sample.Turn;
import arbiter.sandbox.protocol.Call;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Positions that tell a random machine player from a greedy one, and that from one that searches. A stored seed must keep its cases. */
public final class StrengthCases {
    /** A part of a step's cases may fail, so that one odd position decides nothing. */
    public static final Requirement.Curve CURVE =
            new Requirement.Curve(BigDecimal.ONE, BigDecimal.ONE, new BigDecimal("0.25"));

    public static final Duration LIMIT = Duration.ofSeconds(1);
    public static final List<Topic> STEPS = List.of(Topic.GREEDY, Topic.SEARCH);

    private static final int MOST_CASES = 40;
    private static final double MOST_LUCK = 5e-4;

    /** For each kind of position in an instructor's game, which may be of any size. It takes about a second. */
    private static final long MOST_WORK = 100_000_000;

    /** @param lead the moves from the opening */
    private record Found(String title, String board, List<Move> lead, List<Move> good) {}

    private record Kept(List<Found> positions) {}

    private final Reference.Ruled reference;
    private final long seed;

    public StrengthCases(Reference.Ruled reference, long seed) {
        this.reference = reference;
        this.seed = seed;
    }

    /**
     * The cases of one step, or none if the search finds too few such positions.
     *
     * @param decisive whether to add cases until the player below would pass the step less than once in 2,000 times
     */
    public List<Draft> of(Topic step, int least, boolean decisive) {
        return of(step, least, decisive, false);
    }

    /** Cases that come to their positions by moves from the opening. */
    public List<Draft> played(Topic step, int least) {
        return of(step, least, false, true);
    }

    private List<Draft> of(Topic step, int least, boolean decisive, boolean byPlaying) {
        List<Draft> drafts = new ArrayList<>();
        for (Found one : kept(step, least, decisive).positions()) {
            List<Move> lead = byPlaying ? one.lead() : List.of();
            List<Plan.Ask> steps = new ArrayList<>();
            lead.forEach(move -> steps.add(Plan.Ask.accepted(move)));
            steps.add(new Plan.Ask(Call.CHOOSE_MOVE, new Expectation.OneOf(one.good())));
            Plan plan = Plan.of(byPlaying ? Optional.empty() : Optional.of(one.board()), steps);
            drafts.add(new Draft(one.title(), step, plan, Optional.empty(), List.of(), lead.size()));
        }
        return drafts;
    }

    private Kept kept(Topic step, int least, boolean decisive) {
        SearchCache cache = SearchCache.of(reference, "strength " + List.of(step, least, decisive, seed));
        try {
            return cache.read(Kept.class);
        } catch (IOException notKept) {
            Kept found = new Kept(search(step, least, decisive));
            cache.keep(found);
            return found;
        }
    }

    private List<Found> search(Topic step, int least, boolean decisive) {
        Rules rules = reference.game().rules();
        PlayedRounds rounds = new PlayedRounds(seed);
        Map<StrengthPuzzles.Kind, StrengthPuzzles> searches = new EnumMap<>(StrengthPuzzles.Kind.class);
        for (StrengthPuzzles.Kind kind : StrengthPuzzles.Kind.values()) {
            if (kind.step.equals(step)) {
                Rules bounded = reference.classes().isEmpty() ? rules : new CountedRules(rules, MOST_WORK);
                searches.put(kind, new StrengthPuzzles(kind, bounded, rounds));
            }
        }
        List<Found> found = new ArrayList<>();
        List<Double> lucks = new ArrayList<>();
        while (found.size() < least || (decisive && luck(lucks) > MOST_LUCK)) {
            int before = found.size();
            searches.forEach((kind, search) -> search.next().ifPresent(puzzle -> {
                lucks.add(puzzle.luck());
                List<Move> lead = rounds.from(puzzle.position()).path().stream()
                        .map(Turn::move)
                        .toList();
                found.add(new Found(kind.title, rules.files().write(puzzle.position()), lead, puzzle.good()));
            }));
            if (found.size() == before || before >= Math.max(least, MOST_CASES)) {
                return List.of();
            }
        }
        return found;
    }

    /** The chance of failing no more cases than are forgiven. A failed case is run a second time. */
    private static double luck(List<Double> lucks) {
        double[] failing = new double[1 + (int) (lucks.size() * CURVE.forgives().doubleValue())];
        failing[0] = 1;
        for (double luck : lucks) {
            double fails = (1 - luck) * (1 - luck);
            for (int i = failing.length - 1; i >= 0; i--) {
                failing[i] = failing[i] * (1 - fails) + (i == 0 ? 0 : failing[i - 1] * fails);
            }
        }
        return Arrays.stream(failing).sum();
    }
}
