package arbiter.game;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import arbiter.api.Square;
import java.util.Arrays;
import java.util.Objects;
import org.apache.commons.lang3.ArrayUtils;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/** Everything that a board file says. Immutable. */
@API(status = API.Status.STABLE)
public final class Position {
    public static final char EMPTY = '.';

    private static final Rule[] NO_RULES = {};

    private final Board board;
    private final byte[] cells;
    private final Side turn;
    private final @Nullable Object memory;
    private final Rule[] switched;

    private Position(Board board, byte[] cells, Side turn, @Nullable Object memory, Rule[] switched) {
        this.board = board;
        this.cells = cells;
        this.turn = turn;
        this.memory = memory;
        this.switched = switched;
    }

    /** A position with one letter for each cell, the highest rank first. */
    public static Position of(Board board, String letters, Side turn) {
        return new Position(board, letters.getBytes(ISO_8859_1), turn, null, NO_RULES);
    }

    public static Position empty(Board board, Side turn) {
        return of(board, ".".repeat(board.size()), turn);
    }

    public char at(int cell) {
        return (char) cells[cell];
    }

    /** Off the board, all is empty. */
    public char at(Square square) {
        return board.contains(square) ? at(board.cell(square)) : EMPTY;
    }

    public boolean isEmpty(int cell) {
        return cells[cell] == EMPTY;
    }

    /** The first cell that holds the piece, or {@link Board#OFF}. */
    public int find(char piece) {
        for (int cell = 0; cell < cells.length; cell++) {
            if (cells[cell] == piece) {
                return cell;
            }
        }
        return Board.OFF;
    }

    public int count(char piece) {
        int count = 0;
        for (byte letter : cells) {
            count += letter == piece ? 1 : 0;
        }
        return count;
    }

    public Side turn() {
        return turn;
    }

    public String letters() {
        return new String(cells, ISO_8859_1);
    }

    /** What the rules remember beside the pieces, such as castling rights. */
    public <T> T memory(Class<T> type, T otherwise) {
        return type.isInstance(memory) ? type.cast(memory) : otherwise;
    }

    /** @param remembered an immutable value, or null for nothing */
    public Position remembering(@Nullable Object remembered) {
        return new Position(board, cells, turn, remembered, switched);
    }

    /** The same position in a game where the rule is off, or a house rule on. Positions made from it keep that. */
    public Position switching(Rule rule) {
        return hasSwitched(rule) ? this : new Position(board, cells, turn, memory, ArrayUtils.add(switched, rule));
    }

    /** The same position, with the rules switched that another has. */
    public Position switchedAs(Position other) {
        return new Position(board, cells, turn, memory, other.switched);
    }

    /** The same position, with what another remembers. */
    public Position rememberingAs(Position other) {
        return remembering(other.memory);
    }

    /** Whether any rule is switched, so that a short cut which assumes them all may be wrong. */
    public boolean isSwitched() {
        return switched.length > 0;
    }

    boolean hasSwitched(Rule rule) {
        for (Rule one : switched) {
            if (one.id().equals(rule.id())) {
                return true;
            }
        }
        return false;
    }

    public Position with(int cell, char piece) {
        byte[] changed = cells.clone();
        changed[cell] = (byte) piece;
        return new Position(board, changed, turn, memory, switched);
    }

    public Position with(Square square, char piece) {
        return with(board.cell(square), piece);
    }

    public Position with(Side toMove) {
        return new Position(board, cells, toMove, memory, switched);
    }

    /** One piece has moved, and the other side is next. */
    public Position moved(int from, int to) {
        byte[] moved = cells.clone();
        moved[to] = moved[from];
        moved[from] = EMPTY;
        return new Position(board, moved, turn.other(), memory, switched);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position that
                && Arrays.equals(cells, that.cells)
                && turn == that.turn
                && Objects.equals(memory, that.memory);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(cells) * 2 + turn.ordinal();
    }

    @Override
    public String toString() {
        return letters() + " " + turn + " " + memory;
    }
}
