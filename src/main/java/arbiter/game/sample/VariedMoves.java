package arbiter.game.sample;

import arbiter.api.Move;
import arbiter.game.Board;
import arbiter.game.LegalMove;
import arbiter.game.PieceKind;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.game.Side;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/** Picks from random play the legal and illegal moves that differ in something that a rule could depend on. */
public final class VariedMoves {
    private static final int NEAR = 2;
    private static final int TURNS_FOR_ODD_SHAPES = 200;

    /** A move that could be tried in place of a turn's own. */
    public record Choice(Turn turn, Move move, Optional<LegalMove> legal, PieceKind piece) {}

    /** Files across, and ranks towards the opponent. */
    private record Step(int across, int along) {}

    private final Rules rules;
    private final Board board;
    private final int[] terrain;
    private final int repeats;
    private final Set<Step> usual = new LinkedHashSet<>();
    private final Set<Step> odd = new LinkedHashSet<>();
    private final Map<Long, Integer> seen = new HashMap<>();
    private final List<Choice> picked = new ArrayList<>();

    private VariedMoves(Rules rules, int repeats) {
        this.rules = rules;
        this.repeats = repeats;
        board = rules.board();
        terrain = IntStream.range(0, board.size())
                .map(cell -> board.terrain(cell)
                        .map(ground -> ground.rgb() + ground.symbol())
                        .orElse(0))
                .toArray();
    }

    /** @param repeats how many moves of each sort to pick */
    public static List<Choice> of(Rules rules, List<Turn> turns, int repeats) {
        VariedMoves moves = new VariedMoves(rules, repeats);
        turns.forEach(turn -> moves.learn(turn.before().turn(), turn.move()));
        int side = 2 * NEAR + 1;
        IntStream.range(0, side * side).forEach(i -> moves.odd.add(new Step(i / side - NEAR, i % side - NEAR)));
        moves.odd.removeAll(moves.usual);
        boolean places = rules.places();
        List<Turn> mixed = new ArrayList<>(turns);
        Collections.shuffle(mixed, new Random(turns.size()));
        for (int i = 0; i < mixed.size(); i++) {
            moves.look(mixed.get(i), places, i < TURNS_FOR_ODD_SHAPES * repeats);
        }
        return moves.picked;
    }

    private void learn(Side side, Move move) {
        int from = board.cell(move.from());
        int to = board.cell(move.to());
        if (from != to) {
            Step step = new Step(board.x(to) - board.x(from), (board.y(to) - board.y(from)) * side.forward());
            usual.addAll(List.of(step, new Step(step.across(), -step.along())));
        }
    }

    private void look(Turn turn, boolean places, boolean withOddShapes) {
        Position position = turn.before();
        Side side = position.turn();
        Set<Integer> legal = new HashSet<>();
        int offered = turn.choices().get(0).kind().hashCode();
        for (LegalMove choice : turn.choices()) {
            int from = board.cell(choice.move().from());
            int to = board.cell(choice.move().to());
            legal.add(from * board.size() + to);
            weigh(
                    turn,
                    from,
                    to,
                    Optional.of(choice),
                    31 * choice.kind().hashCode() + choice.move().promotion());
        }
        for (int from = 0; from < board.size(); from++) {
            if (position.isEmpty(from) && places && !legal.contains(from * board.size() + from)) {
                weigh(turn, from, from, Optional.empty(), 0);
            } else if (rules.pieces().owns(side, position.at(from)) && !usual.isEmpty()) {
                for (Set<Step> steps : withOddShapes ? List.of(usual, odd) : List.of(usual)) {
                    for (Step step : steps) {
                        int to = board.step(from, step.across(), step.along() * side.forward());
                        if (to == Board.OFF
                                || rules.pieces().owns(side, position.at(to))
                                || legal.contains(from * board.size() + to)) {
                            continue;
                        }
                        if (usual.contains(step)) {
                            /* A move that is forbidden only because another must be made is a sort of its own. */
                            weigh(
                                    turn,
                                    from,
                                    to,
                                    Optional.empty(),
                                    turn.choices().size() <= 2 ? offered : 0);
                        } else if (position.isEmpty(to)
                                && isNew(kind(position.at(from)), step.across(), step.along())) {
                            pick(turn, from, to, Optional.empty());
                        }
                    }
                }
            }
        }
    }

    private void weigh(Turn turn, int from, int to, Optional<LegalMove> legal, int label) {
        Position position = turn.before();
        Side side = position.turn();
        int sort = 31 * (2 * label + (legal.isPresent() ? 1 : 0)) + kind(position.at(from));
        int ground = 31 * terrain[from] + terrain[to];
        int dx = board.x(to) - board.x(from);
        int dy = board.y(to) - board.y(from);
        boolean fresh = isNew(1, sort, side.ordinal(), Integer.signum(dy));
        if (from == to) {
            fresh |= isNew(2, sort, board.x(to));
            fresh |= isNew(3, sort, board.y(to));
            for (int i = 0; i < 9; i++) {
                int next = board.step(to, i / 3 - 1, i % 3 - 1);
                fresh |= isNew(
                        4,
                        sort,
                        i,
                        occupant(position, next),
                        next == Board.OFF ? 0 : occupant(position, board.step(next, i / 3 - 1, i % 3 - 1)));
            }
        } else {
            fresh |= isNew(
                    5,
                    sort,
                    Integer.signum(dx),
                    dy * side.forward(),
                    between(position, from, dx, dy),
                    position.isEmpty(to) ? 0 : 1);
            fresh |= isNew(6, sort, ground, kind(position.at(to)));
            fresh |= legal.isPresent()
                    && isNew(
                            7,
                            sort,
                            board.x(to) == 0 ? 1 : board.x(to) == board.width() - 1 ? 2 : 0,
                            board.y(to) == 0 || board.y(to) == board.height() - 1 ? 1 : 0);
        }
        if (fresh) {
            pick(turn, from, to, legal);
        }
    }

    private void pick(Turn turn, int from, int to, Optional<LegalMove> legal) {
        Move move = legal.map(LegalMove::move).orElse(new Move(board.square(from), board.square(to)));
        picked.add(new Choice(
                turn,
                move,
                legal,
                rules.pieces()
                        .kind(turn.before().at(from))
                        .orElse(rules.pieces().kinds().get(0))));
    }

    private int kind(char piece) {
        return rules.pieces().letter(piece, Side.FIRST);
    }

    private int occupant(Position position, int cell) {
        return cell == Board.OFF
                ? 0
                : position.isEmpty(cell) ? 1 : rules.pieces().owns(position.turn(), position.at(cell)) ? 2 : 3;
    }

    /** The ground that a straight or diagonal move first passes, and whose pieces it passes. */
    private int between(Position position, int from, int dx, int dy) {
        int found = 0;
        int length = dx == 0 || dy == 0 || Math.abs(dx) == Math.abs(dy) ? Math.max(Math.abs(dx), Math.abs(dy)) : 0;
        for (int i = 1; i < length; i++) {
            int cell = board.step(from, i * Integer.signum(dx), i * Integer.signum(dy));
            found |= (1 << occupant(position, cell)) | (i == 1 && cell != Board.OFF ? terrain[cell] << 4 : 0);
        }
        return found;
    }

    private boolean isNew(int... sort) {
        long key = 0;
        for (int part : sort) {
            key = key * 1_000_003 + part;
        }
        return seen.merge(key, 1, Integer::sum) <= repeats;
    }
}
