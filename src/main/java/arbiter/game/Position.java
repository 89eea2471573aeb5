package arbiter.game;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import arbiter.api.Square;
import java.util.Arrays;
import java.util.Objects;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/** Everything that a board file says. Immutable. */
@API(status = API.Status.STABLE)
public final class Position {
    public static final char EMPTY = '.';

    private final Board board;
    private final byte[] cells;
    private final Side turn;
    private final @Nullable Object memory;

    private Position(Board board, byte[] cells, Side turn, @Nullable Object memory) {
        this.board = board;
        this.cells = cells;
        this.turn = turn;
        this.memory = memory;
    }

    /** A position with one letter for each cell, the highest rank first. */
    public static Position of(Board board, String letters, Side turn) {
        return new Position(board, letters.getBytes(ISO_8859_1), turn, null);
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
        return new Position(board, cells, turn, remembered);
    }

    public Position with(int cell, char piece) {
        byte[] changed = cells.clone();
        changed[cell] = (byte) piece;
        return new Position(board, changed, turn, memory);
    }

    public Position with(Square square, char piece) {
        return with(board.cell(square), piece);
    }

    public Position with(Side toMove) {
        return new Position(board, cells, toMove, memory);
    }

    /** One piece has moved, and the other side is next. */
    public Position moved(int from, int to) {
        byte[] moved = cells.clone();
        moved[to] = moved[from];
        moved[from] = EMPTY;
        return new Position(board, moved, turn.other(), memory);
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
