package arbiter.games.othello;

import static arbiter.games.othello.OthelloRules.CLOSES_LINE;
import static arbiter.games.othello.OthelloRules.DIAGONAL_LINES;
import static arbiter.games.othello.OthelloRules.ENDS_BEFORE_FULL;
import static arbiter.games.othello.OthelloRules.EQUAL_DISCS_DRAW;
import static arbiter.games.othello.OthelloRules.FEWEST_WINS;
import static arbiter.games.othello.OthelloRules.LONG_LINES;
import static arbiter.games.othello.OthelloRules.MOST_DISCS_WIN;
import static arbiter.games.othello.OthelloRules.OWN_DISC_CLOSES;
import static arbiter.games.othello.OthelloRules.PASS;
import static arbiter.games.othello.OthelloRules.SHORT_LINES;
import static arbiter.games.othello.OthelloRules.STRAIGHT_LINES;
import static arbiter.games.othello.OthelloRules.TURNS_EVERY_LINE;
import static arbiter.games.othello.OthelloRules.TURNS_OVER;
import static arbiter.games.othello.OthelloRules.TURNS_WHOLE_LINE;

import arbiter.api.Move;
import arbiter.api.Status;
import arbiter.game.Board;
import arbiter.game.Drawing;
import arbiter.game.Example;
import arbiter.game.LegalMove;
import arbiter.game.Position;
import arbiter.game.Rule;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.game.mistakes.HouseRule;
import arbiter.game.mistakes.KnownGame;
import arbiter.io.Watermark;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Othello. Black moves first. */
public final class Othello implements Rules {
    static final String WATERMARK = Watermark.TEXT;
    static final Board BOARD = green(Board.squares(8, 8));
    private static final int[][] DIRECTIONS = {{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}};

    private Othello() {}

    public static KnownGame game() {
        return new KnownGame(
                new Othello(),
                OthelloMistakes::addTo,
                List.of(
                        HouseRule.switching("no-diagonals", "disc", DIAGONAL_LINES),
                        HouseRule.switching("short-lines", "disc", SHORT_LINES),
                        HouseRule.switching("nearest-turns", "disc", TURNS_WHOLE_LINE),
                        HouseRule.switching("fewest-wins", "ending", FEWEST_WINS)));
    }

    @Override
    public List<Rule> rules() {
        return OthelloRules.ALL;
    }

    @Override
    public List<Example> examples() {
        return List.of(
                Example.of(opening(), "e6 f4 e3 f6 g5 d6 e7 f5 c5"),
                Example.of(opening(), "d3 c3 b3 d2 e1 d6 d7 e3 f4"),
                Example.of(opening(), "f5 f6 d3 g5 h5 h4 f7 h6"));
    }

    private static Board green(Board board) {
        return board.with(Drawing.of(board.squares().stream()
                .collect(Collectors.toMap(square -> square, square -> new Drawing.Terrain(0x2F7D50, Position.EMPTY)))));
    }

    private static char disc(Side side) {
        return side == Side.FIRST ? 'b' : 'w';
    }

    @Override
    public String name() {
        return "othello";
    }

    @Override
    public Board board() {
        return BOARD;
    }

    @Override
    public Position opening() {
        return Position.of(BOARD, ".".repeat(27) + "bw......wb" + ".".repeat(27), Side.FIRST);
    }

    @Override
    public List<LegalMove> moves(Position position) {
        List<LegalMove> moves = new ArrayList<>();
        for (int cell = 0; cell < BOARD.size(); cell++) {
            int lines = linesClosed(position, cell);
            if (lines > 0 || (position.isEmpty(cell) && !CLOSES_LINE.on(position))) {
                moves.add(new LegalMove(Move.place(BOARD.square(cell)), lines == 1 ? "one line" : "several lines"));
            }
        }
        return moves;
    }

    @Override
    public Position after(Position position, Move move) {
        int cell = BOARD.cell(move.to());
        Side side = position.turn();
        Position next = position.with(cell, disc(side));
        for (int[] way : DIRECTIONS) {
            int closed = TURNS_OVER.on(position) ? closed(position, cell, way) : 0;
            for (int i = 1; i <= (TURNS_WHOLE_LINE.on(position) ? closed : Math.min(closed, 1)); i++) {
                next = next.with(BOARD.step(cell, i * way[0], i * way[1]), disc(side));
            }
            if (closed > 0 && !TURNS_EVERY_LINE.on(position)) {
                break;
            }
        }
        return next.with(PASS.on(position) && !canPlace(next, side.other()) ? side : side.other());
    }

    @Override
    public Status status(Position position) {
        if (canPlace(position, position.turn())
                || canPlace(position, position.turn().other())
                || !MOST_DISCS_WIN.on(position)
                || (position.count(Position.EMPTY) > 0 && !ENDS_BEFORE_FULL.on(position))) {
            return pieces().toMove(position.turn());
        }
        int lead = position.count('b') - position.count('w');
        if (lead == 0 && EQUAL_DISCS_DRAW.on(position)) {
            return Status.DRAW;
        }
        return pieces().win((lead > 0) != FEWEST_WINS.on(position) ? Side.FIRST : Side.SECOND);
    }

    /** How many discs a disc on the cell would close in one direction. */
    private static int closed(Position position, int cell, int[] direction) {
        int count = 0;
        int next = BOARD.step(cell, direction[0], direction[1]);
        while (next != Board.OFF && position.at(next) == disc(position.turn().other())) {
            count++;
            next = BOARD.step(next, direction[0], direction[1]);
        }
        if (count == 0) {
            return 0;
        }
        boolean isClosed =
                (next != Board.OFF && position.at(next) == disc(position.turn())) || !OWN_DISC_CLOSES.on(position);
        boolean counts = (direction[0] * direction[1] == 0 ? STRAIGHT_LINES : DIAGONAL_LINES).on(position)
                && (count == 1 || LONG_LINES.on(position))
                && (count <= 3 || !SHORT_LINES.on(position));
        return isClosed && counts ? count : 0;
    }

    private static int linesClosed(Position position, int cell) {
        int lines = 0;
        for (int i = 0; i < DIRECTIONS.length && position.isEmpty(cell); i++) {
            lines += closed(position, cell, DIRECTIONS[i]) > 0 ? 1 : 0;
        }
        return lines;
    }

    private static boolean canPlace(Position position, Side side) {
        Position turned = position.with(side);
        for (int cell = 0; cell < BOARD.size(); cell++) {
            if (linesClosed(turned, cell) > 0) {
                return true;
            }
        }
        return false;
    }
}
