package arbiter.grading.follow;

import arbiter.api.Move;
import arbiter.game.Board;
import arbiter.game.Position;
import arbiter.game.Side;
import arbiter.game.chesslike.ChessLike;
import arbiter.game.chesslike.Plies;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Finds legal moves that put given pieces on given cells and clear others. It walks greedily, with seeded chance to get round what is in the way. */
final class RoutePlanner {
    private static final int WALKS = 12;
    private static final int LONGEST_WALK = 90;
    private static final int FAR = 1000;

    /**
     * @param cells what must stand on each
     * @param shunned the names of the pieces to move as little as may be
     */
    record Goal(Position start, Map<Integer, Character> cells, Side turn, Set<String> shunned, int seed) {}

    private final ChessLike rules;
    private final Map<Character, int[][]> distances = new ConcurrentHashMap<>();

    RoutePlanner(ChessLike rules) {
        this.rules = rules;
    }

    /** @param serves a further test of the position reached */
    Optional<List<Move>> plan(Goal goal, Predicate<Position> serves) {
        Random random = new Random(goal.seed());
        return distance(goal.start(), goal) >= FAR
                ? Optional.empty()
                : IntStream.range(0, WALKS)
                        .mapToObj(walk -> walk(goal, serves, random, 0.3 + 0.15 * walk))
                        .flatMap(Optional::stream)
                        .findFirst();
    }

    private Optional<List<Move>> walk(Goal goal, Predicate<Position> serves, Random random, double chance) {
        List<Move> moves = new ArrayList<>();
        Map<Integer, Integer> visits = new HashMap<>();
        for (Position position = goal.start(); moves.size() < LONGEST_WALK; ) {
            if (position.turn() == goal.turn() && distance(position, goal) == 0 && serves.test(position)) {
                return Optional.of(moves);
            }
            int best = -1;
            double lowest = FAR;
            for (int ply : rules.legal(position)) {
                char piece = position.at(Plies.from(ply));
                Position next = rules.after(position, ply);
                double cost = distance(next, goal)
                        + chance * random.nextDouble()
                        + 0.35 * visits.getOrDefault(piece << 10 | Plies.to(ply), 0)
                        + (position.isEmpty(Plies.to(ply)) ? 0 : 0.6)
                        + (rules.pieces()
                                        .kind(piece)
                                        .filter(kind -> goal.shunned().contains(kind.name()))
                                        .isPresent()
                                ? 0.9
                                : 0);
                if (cost < lowest && next.find(rules.king(next.turn())) != Board.OFF) {
                    // Some programs forbid what the course allows, so a king is left attacked only where that helps.
                    cost += rules.attacked(next, position.turn()) ? 0.5 : 0;
                    best = cost < lowest ? ply : best;
                    lowest = Math.min(lowest, cost);
                }
            }
            if (best < 0) {
                break;
            }
            visits.merge(position.at(Plies.from(best)) << 10 | Plies.to(best), 1, Integer::sum);
            visits.merge(position.at(Plies.from(best)) << 10 | Plies.from(best), 1, Integer::sum);
            moves.add(Plies.toMove(best, rules.board()));
            position = rules.after(position, best);
        }
        return Optional.empty();
    }

    /** The moves that are still needed, were each piece alone on the board. */
    private int distance(Position position, Goal goal) {
        int sum = 0;
        BitSet spokenFor = new BitSet();
        goal.cells().forEach((cell, piece) -> spokenFor.set(cell, position.at(cell) == piece));
        for (Map.Entry<Integer, Character> wanted : goal.cells().entrySet()) {
            int cell = wanted.getKey();
            char piece = wanted.getValue();
            if (position.at(cell) != piece) {
                sum += position.isEmpty(cell) ? 0 : 2;
                sum += piece == Position.EMPTY ? 0 : 2 * nearest(position, piece, cell, spokenFor);
            }
        }
        return sum;
    }

    private int nearest(Position position, char piece, int cell, BitSet spokenFor) {
        int[][] table = distances.computeIfAbsent(piece, this::table);
        int best = Board.OFF;
        for (int from = 0; from < table.length; from++) {
            if (position.at(from) == piece
                    && !spokenFor.get(from)
                    && (best == Board.OFF || table[from][cell] < table[best][cell])) {
                best = from;
            }
        }
        if (best == Board.OFF) {
            return FAR;
        }
        spokenFor.set(best);
        return table[best][cell];
    }

    private int[][] table(char piece) {
        int size = rules.board().size();
        int[][] table = new int[size][size];
        Position bare = Position.empty(rules.board(), rules.pieces().owner(piece));
        for (int from = 0; from < size; from++) {
            Arrays.fill(table[from], FAR);
            Plies plies = new Plies();
            rules.reach(bare.with(from, piece), from, plies);
            for (int i = 0; i < plies.size(); i++) {
                table[from][Plies.to(plies.get(i))] = 1;
            }
            table[from][from] = 0;
        }
        for (int via = 0; via < size; via++) {
            for (int[] row : table) {
                for (int to = 0; to < size; to++) {
                    row[to] = Math.min(row[to], row[via] + table[via][to]);
                }
            }
        }
        return table;
    }
}
