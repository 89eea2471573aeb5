package arbiter.games.othello;

import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.api.Status;
import arbiter.game.Board;
import arbiter.game.Drawing;
import arbiter.game.LegalMove;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.game.mistakes.KnownGame;
import arbiter.io.Message;
import arbiter.io.Watermark;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Othello. Its steps are methods of their own, so that a known mistake can change one. */
public class Othello implements Rules {
    static final String WATERMARK = Watermark.TEXT;
    static final Board BOARD = green(Board.squares(8, 8));
    static final int[][] DIRECTIONS = {{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}};

    Othello() {}

    public static KnownGame game() {
        return new KnownGame(new Othello(), OthelloMistakes::addTo, OthelloMistakes.houseRules());
    }

    private static Board green(Board board) {
        return board.with(Drawing.of(board.squares().stream()
                .collect(Collectors.toMap(square -> square, square -> new Drawing.Terrain(0x2F7D50, Position.EMPTY)))));
    }

    static char disc(Side side) {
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
            if (lines > 0) {
                moves.add(new LegalMove(Move.place(BOARD.square(cell)), lines == 1 ? "one line" : "several lines"));
            }
        }
        return moves;
    }

    @Override
    public Position after(Position position, Move move) {
        int cell = BOARD.cell(move.to());
        Position next = position.with(cell, disc(position.turn()));
        for (int turned : turned(position, cell)) {
            next = next.with(turned, disc(position.turn()));
        }
        return next.with(passes(next) ? position.turn() : position.turn().other());
    }

    @Override
    public Status status(Position position) {
        return over(position) ? result(position) : pieces().toMove(position.turn());
    }

    /** How many discs a disc on the cell would close in one direction. */
    int closed(Position position, int cell, int[] direction) {
        int count = 0;
        int next = BOARD.step(cell, direction[0], direction[1]);
        while (next != Board.OFF && position.at(next) == disc(position.turn().other())) {
            count++;
            next = BOARD.step(next, direction[0], direction[1]);
        }
        return next != Board.OFF && position.at(next) == disc(position.turn()) ? count : 0;
    }

    private int linesClosed(Position position, int cell) {
        int lines = 0;
        for (int i = 0; i < DIRECTIONS.length && position.isEmpty(cell); i++) {
            lines += closed(position, cell, DIRECTIONS[i]) > 0 ? 1 : 0;
        }
        return lines;
    }

    private List<Integer> turned(Position position, int cell) {
        List<List<Integer>> lines = new ArrayList<>();
        for (int[] direction : DIRECTIONS) {
            int count = closed(position, cell, direction);
            if (count > 0) {
                lines.add(IntStream.rangeClosed(1, count)
                        .mapToObj(i -> BOARD.step(cell, i * direction[0], i * direction[1]))
                        .toList());
            }
        }
        return turning(lines).stream().flatMap(List::stream).toList();
    }

    /** Of the lines that a disc closes, what turns over. */
    List<List<Integer>> turning(List<List<Integer>> lines) {
        return lines;
    }

    final boolean canPlace(Position position, Side side) {
        Position turned = position.with(side);
        return IntStream.range(0, BOARD.size()).anyMatch(cell -> linesClosed(turned, cell) > 0);
    }

    private boolean passes(Position moved) {
        return skipsWhoCannotPlace() && !canPlace(moved, moved.turn().other());
    }

    boolean skipsWhoCannotPlace() {
        return true;
    }

    private boolean over(Position position) {
        return mayEnd(position)
                && !canPlace(position, position.turn())
                && !canPlace(position, position.turn().other());
    }

    /** Whether the game ends here if neither side can place. */
    boolean mayEnd(Position position) {
        return true;
    }

    Status result(Position position) {
        int lead = position.count('b') - position.count('w');
        return lead == 0 ? Status.DRAW : pieces().win(lead > 0 ? Side.FIRST : Side.SECOND);
    }

    @Override
    public Optional<Message> reason(Position position, Move move) {
        return Optional.of(Message.of("reason.closesNothing", move.to()))
                .filter(any -> refusal(position, move).equals(Optional.of(MoveError.INVALID_MOVE_PATTERN)));
    }
}
