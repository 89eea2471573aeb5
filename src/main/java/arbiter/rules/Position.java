package arbiter.rules;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Everything that a board file says. Immutable. */
public final class Position {
    public static final char EMPTY = '.';

    /**
     * What chess remembers beside the pieces.
     *
     * @param castling the letters of the castling rights that are left
     * @param passed the cells that a pawn has just passed, in order
     * @param quietPlies half-moves since a capture or a pawn move
     */
    public record Memory(String castling, List<Integer> passed, int quietPlies, int moveNumber) {
        public static final Memory NONE = new Memory("", List.of(), 0, 1);
    }

    private final byte[] cells;
    private final Side turn;
    private final Memory memory;

    /** Takes the array over: the caller must not change it afterwards. */
    Position(byte[] cells, Side turn, Memory memory) {
        this.cells = cells;
        this.turn = turn;
        this.memory = memory;
    }

    /** A position with one letter for each cell of the board. */
    public static Position of(String letters, Side turn) {
        return new Position(letters.getBytes(ISO_8859_1), turn, Memory.NONE);
    }

    public char at(int cell) {
        return (char) cells[cell];
    }

    public boolean isEmpty(int cell) {
        return cells[cell] == EMPTY;
    }

    /** The first cell that holds the piece, or {@link Geometry#OFF}. */
    public int find(char piece) {
        for (int cell = 0; cell < cells.length; cell++) {
            if (cells[cell] == piece) {
                return cell;
            }
        }
        return Geometry.OFF;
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

    public Memory memory() {
        return memory;
    }

    public String letters() {
        return new String(cells, ISO_8859_1);
    }

    public Position with(int cell, char piece) {
        byte[] changed = cells.clone();
        changed[cell] = (byte) piece;
        return new Position(changed, turn, memory);
    }

    public Position with(Side toMove) {
        return new Position(cells, toMove, memory);
    }

    public Position with(Memory remembered) {
        return new Position(cells, turn, remembered);
    }

    /** A copy of the cells in which one piece has moved. */
    byte[] cellsAfter(int from, int to) {
        byte[] moved = cells.clone();
        moved[to] = moved[from];
        moved[from] = EMPTY;
        return moved;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position that
                && Arrays.equals(cells, that.cells)
                && turn == that.turn
                && memory.equals(that.memory);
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
