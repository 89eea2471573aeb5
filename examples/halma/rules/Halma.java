import arbiter.api.Move;
import arbiter.api.Status;
import arbiter.game.*;
import java.util.ArrayList;
import java.util.List;

/** Halma for two: each side takes its 19 pieces to the opposite corner. */
public class Halma implements Rules {
    static final Board BOARD = Board.squares(16, 16);
    static final int[][] WAYS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};

    static final Rule STEP = Rule.of("step", "steps", 2, "A piece steps to the next square of its file or rank.");
    static final Rule DIAGONAL = Rule.of("diagonal", "steps", 1, "It may also step to the next square diagonally.");
    static final Rule HOP = Rule.of("hop", "hops", 3, "A piece may hop over any neighbour, to the square just beyond.");
    static final Rule CHAIN = Rule.of("chain", "chains", 2, "A piece may hop on in the same move, in any direction.");
    static final Rule STAYS = Rule.of("stays", "camp", 1, "A piece that starts a move in its goal must end it there.");
    static final Rule HOME = Rule.of("home", "ending", 4, "A side wins when its own pieces fill its goal.");
    static final Rule FULL = Rule.of("full", "ending", 1, "It also wins when pieces of both sides fill its goal.");

    @Override
    public List<Rule> rules() {
        return List.of(STEP, DIAGONAL, HOP, CHAIN, STAYS, HOME, FULL);
    }

    /** Random play never crosses the board. The last two are for a program that cannot load one. */
    @Override
    public List<Example> examples() {
        Position late = camps('w', 'b').moved(BOARD.cell("n13"), BOARD.cell("m12"));
        late = late.moved(BOARD.cell("c4"), BOARD.cell("d5"));
        String across = "d3e4 n13m13 e4f5 m13l12 f5g6 l12k11 g6h7 k11j10 h7i8 j10i9 i8j9 i9h8 j9k10 h8g7 k10l11 g7f6 ";
        return List.of(
                Example.of(late.with(Side.FIRST), "m12n13"),
                Example.of(late.with(Side.SECOND), "d5c4"),
                Example.of(opening(), across + "l11m12 f6e5 m12n13"),
                Example.of(opening(), across + "l11m12 m14l13 m12n13 f6e5"));
    }

    @Override
    public Board board() {
        return BOARD;
    }

    @Override
    public Position opening() {
        return camps('b', 'w');
    }

    private static Position camps(char low, char high) {
        char[] letters = new char[BOARD.size()];
        for (int cell = 0; cell < BOARD.size(); cell++) {
            letters[cell] = isGoal(Side.SECOND, cell) ? low : isGoal(Side.FIRST, cell) ? high : Position.EMPTY;
        }
        return Position.of(BOARD, new String(letters), Side.FIRST);
    }

    private static boolean isGoal(Side side, int cell) {
        int x = side == Side.FIRST ? 15 - BOARD.x(cell) : BOARD.x(cell);
        int y = side == Side.FIRST ? 15 - BOARD.y(cell) : BOARD.y(cell);
        return x < 5 && y < 5 && x + y <= 5;
    }

    @Override
    public List<LegalMove> moves(Position position) {
        List<LegalMove> moves = new ArrayList<>();
        for (int from = 0; from < BOARD.size(); from++) {
            if (pieces().owns(position.turn(), position.at(from))) {
                for (int to : reach(position, from, from, new ArrayList<>())) {
                    if (!STAYS.on(position) || !isGoal(position.turn(), from) || isGoal(position.turn(), to)) {
                        moves.add(new LegalMove(new Move(BOARD.square(from), BOARD.square(to))));
                    }
                }
            }
        }
        return moves;
    }

    /** Adds the cells that the piece can go on to, once it has come to {@code at}. */
    private static List<Integer> reach(Position position, int from, int at, List<Integer> found) {
        for (int[] way : WAYS) {
            int next = BOARD.step(at, way[0], way[1]);
            int beyond = BOARD.step(at, 2 * way[0], 2 * way[1]);
            if (next != Board.OFF && position.isEmpty(next)) {
                if (at == from && (way[0] * way[1] == 0 ? STEP : DIAGONAL).on(position)) {
                    found.add(next);
                }
            } else if (HOP.on(position) && beyond != Board.OFF && position.isEmpty(beyond) && !found.contains(beyond)) {
                found.add(beyond);
                if (CHAIN.on(position)) {
                    reach(position, from, beyond, found);
                }
            }
        }
        return found;
    }

    @Override
    public Position after(Position position, Move move) {
        return position.moved(BOARD.cell(move.from()), BOARD.cell(move.to()));
    }

    @Override
    public Status status(Position position) {
        for (Side side : Side.values()) {
            int own = 0;
            int all = 0;
            for (int cell = 0; cell < BOARD.size(); cell++) {
                if (!position.isEmpty(cell) && isGoal(side, cell)) {
                    all++;
                    own += pieces().owns(side, position.at(cell)) ? 1 : 0;
                }
            }
            if (all == 19 && own > 0 && (own == all ? HOME : FULL).on(position)) {
                return pieces().win(side);
            }
        }
        return pieces().toMove(position.turn());
    }
}
