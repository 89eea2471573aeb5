package arbiter.assignment.generate;

import arbiter.api.Move;
import arbiter.api.Square;
import arbiter.game.Lookahead;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.game.Topic;
import arbiter.game.sample.CountedRules;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Finds, in random play, positions of one kind in which few moves are good. A stored seed must keep its cases. */
final class StrengthPuzzles {
    /** In the order in which their cases take turns. */
    enum Kind {
        FREE(Topic.GREEDY, "The machine takes a piece that is free"),
        WIN_IN_ONE(Topic.GREEDY, "The machine wins in one move"),
        WIN_IN_TWO(Topic.SEARCH, "The machine finds a win in two moves"),
        THREAT(Topic.SEARCH, "The machine sees a threat");

        @SuppressWarnings("ImmutableEnumChecker") // A record of one string.
        final Topic step;

        final String title;

        Kind(Topic step, String title) {
            this.step = step;
            this.title = title;
        }
    }

    /** @param luck the chance that the player below this step picks a good move */
    record Puzzle(Position position, List<Move> good, double luck) {}

    private static final int MOST_ROUNDS = 120;
    private static final int ROUNDS_OF_PATIENCE = 8;
    private static final double MOST_GOOD_MOVES = 1 / 4.0;

    private final Kind kind;
    private final Rules rules;
    private final Lookahead ahead;
    private final PlayedRounds rounds;
    private final Set<Position> seen = new HashSet<>();
    private final Deque<Puzzle> ready = new ArrayDeque<>();
    private int round;

    StrengthPuzzles(Kind kind, Rules rules, PlayedRounds rounds) {
        this.kind = kind;
        this.rules = rules;
        this.rounds = rounds;
        ahead = new Lookahead(rules);
    }

    /** The sides take turns. The longer the search lasts, the luckier a guess may be. */
    Optional<Puzzle> next() {
        try {
            for (; ready.isEmpty() && round < (seen.isEmpty() ? MOST_ROUNDS / 3 : MOST_ROUNDS); round++) {
                double most = round < ROUNDS_OF_PATIENCE
                        ? 1 / 8.0
                        : round < 2 * ROUNDS_OF_PATIENCE ? 1 / 5.0 : MOST_GOOD_MOVES;
                for (Side side : Side.values()) {
                    rounds.positions(round, rules).stream()
                            .filter(position -> position.turn() == side)
                            .flatMap(position -> puzzle(position).stream())
                            .filter(puzzle -> puzzle.luck() <= most && seen.add(puzzle.position()))
                            .findFirst()
                            .ifPresent(ready::add);
                }
            }
        } catch (CountedRules.Spent spent) {
            round = MOST_ROUNDS;
        }
        return Optional.ofNullable(ready.poll());
    }

    private Optional<Puzzle> puzzle(Position position) {
        return switch (kind) {
            case FREE -> free(position);
            case WIN_IN_ONE -> winInOne(position);
            case WIN_IN_TWO -> winInTwo(position);
            case THREAT -> threat(position);
        };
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
        if (!rules.winsAtOnce(position)) {
            return Optional.empty();
        }
        List<Square> winning = ahead.moves(position).stream()
                .filter(move -> ahead.wins(position, move))
                .map(Move::to)
                .toList();
        return puzzle(position, move -> !isBlocked(position, move, winning) && ahead.forcesWin(position, move), false);
    }

    /** Whether a reply onto one of the squares saves the other side. On a large board, this spares trying every reply. */
    private boolean isBlocked(Position position, Move move, List<Square> squares) {
        Position next = rules.after(position, move);
        return rules.status(next) == rules.pieces().toMove(position.turn().other())
                && ahead.moves(next).stream()
                        .anyMatch(reply -> squares.contains(reply.to()) && !ahead.loses(next, reply));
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
