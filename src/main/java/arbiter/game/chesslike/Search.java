package arbiter.game.chesslike;

import arbiter.api.Move;
import arbiter.game.Level;
import arbiter.game.Position;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** One move's search: iterative-deepening alpha-beta with a transposition table and quiescence. Interrupt it to cancel. */
final class Search {
    private static final int MATE = 1_000_000;
    private static final int DEEPEST = 96;
    private static final int NONE = -1;

    private final ChessLike rules;
    private final Evaluation evaluation;
    private final TranspositionTable table = new TranspositionTable();
    private final Set<Long> seen = new HashSet<>();
    private final int[][] cutoffs;
    private final int[] killers = new int[DEEPEST + 1];
    private final Level level;
    private final int deepest;
    /** The most by which it may misjudge a position, in hundredths of a pawn. */
    private final int noise;

    private final long salt;
    private final long deadline;
    private int nodes;
    private boolean stopped;
    private int rootPly = NONE;

    private Search(ChessLike rules, Level level, long seed, Duration time) {
        deadline = System.nanoTime() + time.toNanos();
        this.rules = rules;
        this.level = level;
        cutoffs = new int[128][rules.board().size()];
        deepest = switch (level) {
            case EASY -> 1;
            case MEDIUM -> 3;
            case HARD -> 64;
        };
        noise = switch (level) {
            case EASY -> 150;
            case MEDIUM -> 15;
            case HARD -> 0;
        };
        evaluation = new Evaluation(rules);
        salt = seed * 0x9E3779B97F4A7C15L | 1;
    }

    /**
     * The machine's move; nothing if there is none, or if the thread was interrupted.
     *
     * @param history every position so far, the current one last
     * @param seed varies the play of the lower levels
     */
    static Optional<Move> choose(ChessLike rules, List<Position> history, Level level, long seed, Duration time) {
        int ply = new Search(rules, level, seed, time).deepen(history);
        return ply == NONE || Thread.currentThread().isInterrupted()
                ? Optional.empty()
                : Optional.of(Plies.toMove(ply, rules.board()));
    }

    private int deepen(List<Position> history) {
        Position position = history.get(history.size() - 1);
        int[] legal = rules.legal(position);
        for (int ply : legal) {
            if (legal.length == 1
                    || position.at(Plies.to(ply)) == rules.king(position.turn().other())) {
                return ply;
            }
        }
        history.forEach(earlier -> seen.add(evaluation.hash(earlier)));
        rootPly = legal.length == 0 ? NONE : legal[0];
        for (int depth = 1; depth <= deepest && !stopped; depth++) {
            if (Math.abs(search(position, depth, 0, -MATE, MATE)) > MATE - DEEPEST) {
                break;
            }
        }
        return rootPly;
    }

    /** Where a game ends by capture, a move that leaves the king attacked loses at once, so it is never searched. */
    private int search(Position position, int depth, int height, int alpha, int beta) {
        long hash = evaluation.hash(position);
        if (height > 0 && seen.contains(hash)) {
            return 0;
        }
        boolean inCheck = rules.attacked(position, position.turn());
        if (height >= DEEPEST / 2 || (depth <= 0 && !(inCheck && level == Level.HARD))) {
            return quiesce(position, height, alpha, beta);
        }
        TranspositionTable.Entry known = table.find(hash);
        if (known != null
                && height > 0
                && known.depth() >= depth
                && (known.least() >= beta || known.most() <= alpha || known.least() == known.most())) {
            return known.least() >= beta ? known.least() : known.most();
        }
        // If passing still leaves the opponent short, a move surely does. Endgames with a small lead are where that
        // fails.
        if (height > 0
                && depth >= 3
                && !inCheck
                && beta - alpha == 1
                && evaluation.score(position) >= beta + 30
                && Math.abs(beta) < MATE / 2
                && rules.passing(position)
                        .filter(passed -> -search(passed, depth - 3, height + 1, -beta, -alpha) >= beta)
                        .isPresent()) {
            return beta;
        }
        boolean added = seen.add(hash);
        int best = searchMoves(
                position, hash, depth + (inCheck && height < 12 && level == Level.HARD ? 1 : 0), height, alpha, beta);
        if (added) {
            seen.remove(hash);
        }
        boolean drawnByStalemate =
                best == height - MATE && !inCheck && !rules.stalemateLoses() && !rules.endsByCapture();
        return drawnByStalemate ? 0 : best;
    }

    private int searchMoves(Position position, long hash, int depth, int height, int alpha, int beta) {
        TranspositionTable.Entry known = table.find(hash);
        int best = height - MATE;
        int bestPly = NONE;
        int tried = 0;
        for (long ranked :
                ordered(position, height == 0 ? rootPly : known == null ? NONE : known.bestPly(), height, false)) {
            int ply = (int) ranked;
            Position next = rules.after(position, ply);
            if (rules.attacked(next, position.turn())) {
                continue;
            }
            int floor = Math.max(alpha, best);
            boolean quiet = position.isEmpty(Plies.to(ply));
            int reduction = tried >= 4 && depth >= 4 && quiet ? 1 : 0;
            int score = tried++ == 0 ? MATE : -search(next, depth - 1 - reduction, height + 1, -floor - 1, -floor);
            if (score > floor && (score < beta || tried == 1 || reduction > 0)) {
                score = -search(next, depth - 1, height + 1, -beta, -floor);
            }
            if (stopped) {
                return 0;
            }
            if (score > best) {
                best = score;
                bestPly = ply;
                rootPly = height == 0 ? ply : rootPly;
            }
            if (best >= beta) {
                killers[height] = quiet ? ply : killers[height];
                cutoffs[position.at(Plies.from(ply))][Plies.to(ply)] += depth * depth;
                break;
            }
        }
        // A mate's score depends on the height at which it was found, so only its move is kept.
        boolean mate = Math.abs(best) > MATE - DEEPEST;
        table.store(new TranspositionTable.Entry(
                hash, mate ? NONE : depth, best > alpha ? best : -MATE, best < beta ? best : MATE, bestPly));
        return best;
    }

    /** Follows the captures until the position is quiet. */
    private int quiesce(Position position, int height, int alpha, int beta) {
        if (++nodes % 256 == 0) {
            stopped = System.nanoTime() > deadline || Thread.currentThread().isInterrupted();
        }
        int standing = evaluation.score(position)
                + (noise == 0 ? 0 : (int) (((evaluation.hash(position) * salt) >> 40) % noise));
        int best = standing;
        if (best >= beta || stopped || height >= DEEPEST) {
            return best;
        }
        for (long ranked : ordered(position, NONE, height, true)) {
            int ply = (int) ranked;
            if (standing + evaluation.value(position.at(Plies.to(ply))) + 200 > Math.max(alpha, best)) {
                Position next = rules.after(position, ply);
                best = rules.attacked(next, position.turn())
                        ? best
                        : Math.max(best, -quiesce(next, height + 1, -beta, -Math.max(alpha, best)));
            }
            if (best >= beta) {
                break;
            }
        }
        return best;
    }

    /** The moves, likeliest best first, each in the low half of a long. */
    private long[] ordered(Position position, int first, int height, boolean capturesOnly) {
        Plies plies = rules.patterns(position);
        long[] ranked = new long[plies.size()];
        int count = 0;
        for (int i = 0; i < plies.size(); i++) {
            int ply = plies.get(i);
            char piece = position.at(Plies.from(ply));
            int gain = evaluation.value(position.at(Plies.to(ply)));
            if (gain > 0 || !capturesOnly) {
                long promise = ply == first
                        ? 1 << 30
                        : gain > 0
                                ? (1 << 28) + 32L * gain - Math.min(evaluation.value(piece), 1000)
                                : ply == killers[height] ? 1 << 27 : cutoffs[piece][Plies.to(ply)];
                ranked[count++] = (-promise << 32) | ply;
            }
        }
        Arrays.sort(ranked, 0, count);
        return Arrays.copyOf(ranked, count);
    }
}
