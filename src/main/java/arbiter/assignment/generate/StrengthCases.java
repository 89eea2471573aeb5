package arbiter.assignment.generate;

import static java.util.Objects.requireNonNull;

import arbiter.api.Move;
import arbiter.api.Square;
import arbiter.assignment.Expectation;
import arbiter.assignment.Plan;
import arbiter.assignment.Requirement;
import arbiter.game.Lookahead;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.game.Topic;
import arbiter.game.sample.SampleGames;
import arbiter.game.sample.Turn;
import arbiter.sandbox.protocol.Call;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;

/** Positions that tell a random machine player from a greedy one, and that from one that searches. A stored seed must keep its cases. */
public final class StrengthCases {
    /** A part of a step's cases may fail, so that one odd position decides nothing. */
    public static final Requirement.Curve CURVE =
            new Requirement.Curve(BigDecimal.ONE, BigDecimal.ONE, new BigDecimal("0.25"));

    public static final Duration LIMIT = Duration.ofSeconds(1);
    public static final List<Topic> STEPS = List.of(Topic.GREEDY, Topic.SEARCH);

    private static final int MOVES_A_ROUND = 500;
    private static final int MOST_ROUNDS = 120;
    private static final int ROUNDS_OF_PATIENCE = 8;
    private static final int MOST_CASES = 40;
    private static final double MOST_LUCK = 5e-4;
    private static final double MOST_GOOD_MOVES = 1 / 4.0;

    /** @param luck the chance that the player below this step picks a good move */
    private record Puzzle(Position position, List<Move> good, double luck) {}

    private final Rules rules;
    private final Lookahead ahead;
    private final long seed;
    private final Map<Position, Turn> turns = new HashMap<>();
    private final List<List<Position>> rounds = new ArrayList<>();

    public StrengthCases(Rules rules, long seed) {
        this.rules = rules;
        this.seed = seed;
        ahead = new Lookahead(rules);
    }

    /**
     * The cases of one step, or none if random play has too few such positions.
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
        Map<String, Function<Position, Optional<Puzzle>>> kinds = new TreeMap<>(
                step.equals(Topic.GREEDY)
                        ? Map.of(
                                "The machine takes a piece that is free",
                                this::free,
                                "The machine wins in one move",
                                this::winInOne)
                        : Map.of(
                                "The machine sees a threat",
                                this::threat,
                                "The machine finds a win in two moves",
                                this::winInTwo));
        Map<String, Iterator<Puzzle>> found = new TreeMap<>();
        kinds.forEach((title, kind) -> found.put(title, puzzles(kind)));
        List<Draft> drafts = new ArrayList<>();
        List<Double> lucks = new ArrayList<>();
        while (drafts.size() < least || (decisive && luck(lucks) > MOST_LUCK)) {
            found.values().removeIf(puzzles -> !puzzles.hasNext());
            if (found.isEmpty() || drafts.size() >= Math.max(least, MOST_CASES)) {
                return List.of();
            }
            found.forEach((title, puzzles) -> {
                Puzzle puzzle = puzzles.next();
                lucks.add(puzzle.luck());
                List<Plan.Ask> choice = List.of(new Plan.Ask(Call.CHOOSE_MOVE, new Expectation.OneOf(puzzle.good())));
                Turn turn = requireNonNull(turns.get(puzzle.position()));
                Plan plan = byPlaying
                        ? new Approach(rules).byPlaying(turn, choice)
                        : Plan.of(Optional.of(rules.files().write(puzzle.position())), choice);
                drafts.add(new Draft(
                        title,
                        step,
                        plan,
                        Optional.empty(),
                        List.of(),
                        byPlaying ? turn.path().size() : 0));
            });
        }
        return drafts;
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

    /** The sides take turns. The longer the search lasts, the luckier a guess may be. */
    private Iterator<Puzzle> puzzles(Function<Position, Optional<Puzzle>> kind) {
        return new Iterator<>() {
            private final Set<Position> seen = new HashSet<>();
            private final Deque<Puzzle> ready = new ArrayDeque<>();
            private int round;
            private int given;

            @Override
            public boolean hasNext() {
                for (; ready.isEmpty() && round < MOST_ROUNDS && (given > 0 || round < MOST_ROUNDS / 3); round++) {
                    double most = round < ROUNDS_OF_PATIENCE
                            ? 1 / 8.0
                            : round < 2 * ROUNDS_OF_PATIENCE ? 1 / 5.0 : MOST_GOOD_MOVES;
                    for (Side side : Side.values()) {
                        positions(round).stream()
                                .filter(position -> position.turn() == side)
                                .flatMap(position -> kind.apply(position).stream())
                                .filter(puzzle -> puzzle.luck() <= most && seen.add(puzzle.position()))
                                .findFirst()
                                .ifPresent(ready::add);
                    }
                }
                return !ready.isEmpty();
            }

            @Override
            public Puzzle next() {
                given++;
                return ready.remove();
            }
        };
    }

    private List<Position> positions(int round) {
        while (rounds.size() <= round) {
            List<Turn> played = SampleGames.play(rules, seed + rounds.size(), MOVES_A_ROUND);
            played.forEach(turn -> turns.putIfAbsent(turn.before(), turn));
            rounds.add(played.stream()
                    .map(Turn::before)
                    .distinct()
                    .filter(rules::plausible)
                    .toList());
        }
        return rounds.get(round);
    }

    private List<Move> captures(Position position) {
        return ahead.moves(position).stream()
                .filter(move -> position.at(move.to()) != Position.EMPTY)
                .toList();
    }

    /** @param againstGreedy whether a player that takes whatever it can must miss it too */
    private Optional<Puzzle> puzzle(Position position, Predicate<Move> isGood, boolean againstGreedy) {
        if (againstGreedy && captures(position).stream().anyMatch(isGood)) {
            return Optional.empty();
        }
        List<Move> moves = ahead.moves(position);
        // Proving a move good is dear, so stop as soon as too many are.
        int most = (int) (moves.size() * MOST_GOOD_MOVES);
        List<Move> good = moves.stream().filter(isGood).limit(most + 1L).toList();
        return good.isEmpty() || good.size() > most
                ? Optional.empty()
                : Optional.of(new Puzzle(position, good, (double) good.size() / moves.size()));
    }

    private Optional<Puzzle> winInOne(Position position) {
        return rules.winsAtOnce(position)
                ? puzzle(position, move -> ahead.forcesWin(position, move), false)
                : Optional.empty();
    }

    /** One piece can be taken, and nothing in return. A move after which something can still be taken, whatever the reply, is as good. */
    private Optional<Puzzle> free(Position position) {
        List<Move> captures = captures(position);
        if (captures.size() != 1
                || rules.winsAtOnce(position)
                || ahead.loses(position, captures.get(0))
                || !captures(rules.after(position, captures.get(0))).isEmpty()) {
            return Optional.empty();
        }
        Square victim = captures.get(0).to();
        return puzzle(
                position,
                move -> {
                    Position next = rules.after(position, move);
                    return captures.contains(move)
                            || ahead.moves(next).stream()
                                    .sorted(Comparator.comparing(
                                            reply -> !reply.from().equals(victim)))
                                    .allMatch(reply ->
                                            !captures(rules.after(next, reply)).isEmpty())
                            || ahead.forcesWin(position, move);
                },
                false);
    }

    /** Some way out must also last two moves, or a deeper search would see no difference. */
    private Optional<Puzzle> threat(Position position) {
        return !rules.winsAtOnce(position.with(position.turn().other())) || rules.winsAtOnce(position)
                ? Optional.empty()
                : puzzle(position, move -> !ahead.loses(position, move), true)
                        .filter(puzzle -> puzzle.good().stream()
                                .map(move -> rules.after(position, move))
                                .anyMatch(next -> next.turn() != position.turn()
                                        && ahead.winInTwo(next).isEmpty()));
    }

    private Optional<Puzzle> winInTwo(Position position) {
        return ahead.winInTwo(position)
                .filter(any -> !rules.winsAtOnce(position))
                .flatMap(any -> puzzle(position, move -> ahead.forcesWin(position, move), true));
    }
}
