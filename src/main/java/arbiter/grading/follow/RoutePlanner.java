package arbiter.grading.follow;

import static java.util.stream.Collectors.joining;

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
    /** A walk that comes no nearer in this many moves is given up. */
    private static final int PATIENCE = 24;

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
        Wanted wanted = new Wanted(goal);
        return wanted.distance(goal.start()) >= FAR
                ? Optional.empty()
                : IntStream.range(0, WALKS)
                        .mapToObj(walk -> walk(goal, wanted, serves, random, 0.3 + 0.15 * walk))
                        .flatMap(Optional::stream)
                        .findFirst();
    }

    private Optional<List<Move>> walk(
            Goal goal, Wanted wanted, Predicate<Position> serves, Random random, double chance) {
        List<Move> moves = new ArrayList<>();
        Map<Integer, Integer> visits = new HashMap<>();
        int nearest = FAR;
        int patience = PATIENCE;
        for (Position position = goal.start(); moves.size() < LONGEST_WALK && patience-- > 0; ) {
            patience = wanted.distance(position) < nearest ? PATIENCE : patience;
            nearest = Math.min(nearest, wanted.distance(position));
            if (position.turn() == goal.turn() && wanted.distance(position) == 0 && serves.test(position)) {
                return Optional.of(moves);
            }
            int best = -1;
            double lowest = FAR;
            for (int ply : rules.legal(position)) {
                char piece = position.at(Plies.from(ply));
                Position next = rules.after(position, ply);
                double cost = wanted.distance(next)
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

    /** The goal's cells as arrays, since every move on offer is measured. */
    private final class Wanted {
        private final int[] cells;
        private final char[] pieces;
        private final int[][][] tables;

        Wanted(Goal goal) {
            cells = goal.cells().keySet().stream().mapToInt(cell -> cell).toArray();
            pieces = goal.cells().values().stream()
                    .map(String::valueOf)
                    .collect(joining())
                    .toCharArray();
            tables = goal.cells().values().stream()
                    .map(piece -> piece == Position.EMPTY
                            ? new int[0][]
                            : distances.computeIfAbsent(piece, RoutePlanner.this::table))
                    .toArray(int[][][]::new);
        }

        /** The moves that are still needed, were each piece alone on the board. */
        int distance(Position position) {
            int sum = 0;
            BitSet spokenFor = new BitSet();
            for (int i = 0; i < cells.length; i++) {
                if (position.at(cells[i]) == pieces[i]) {
                    spokenFor.set(cells[i]);
                }
            }
            for (int i = 0; i < cells.length; i++) {
                if (position.at(cells[i]) != pieces[i]) {
                    sum += (position.isEmpty(cells[i]) ? 0 : 2)
                            + (pieces[i] == Position.EMPTY
                                    ? 0
                                    : 2 * nearest(position, pieces[i], cells[i], tables[i], spokenFor));
                }
            }
            return sum;
        }
    }

    private static int nearest(Position position, char piece, int cell, int[][] table, BitSet spokenFor) {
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
