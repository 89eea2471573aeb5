import arbiter.api.MoveError;

/** Judges moves without changing the board. */
public class MoveValidator {
    private final Board board;

    public MoveValidator(Board board) {
        this.board = board;
    }

    /** Returns null for a legal move. */
    public MoveError check(int side, int row, int col) {
        if (row < 0 || row > 7) {
            return MoveError.POSITION_OUT_OF_RANGE;
        }
        if (col < 0 || col > 7) {
            return MoveError.POSITION_OUT_OF_RANGE;
        }
        if (board.cells[row][col] != Board.EMPTY) {
            return MoveError.INVALID_TO_POSITION;
        }
        if (closesStraight(side, row, col)) {
            return null;
        }
        if (closesDiagonal(side, row, col)) {
            return null;
        }
        return MoveError.INVALID_MOVE_PATTERN;
    }

    private boolean closesStraight(int side, int row, int col) {
        return closes(side, row, col, 0, 1)
                || closes(side, row, col, 0, -1)
                || closes(side, row, col, 1, 0)
                || closes(side, row, col, -1, 0);
    }

    private boolean closesDiagonal(int side, int row, int col) {
        return closes(side, row, col, 1, 1)
                || closes(side, row, col, 1, -1)
                || closes(side, row, col, -1, 1)
                || closes(side, row, col, -1, -1);
    }

    private boolean closes(int side, int row, int col, int dr, int dc) {
        int r = row + dr;
        int c = col + dc;
        int seen = 0;
        while (Board.inside(r, c) && board.cells[r][c] == -side) {
            seen++;
            r += dr;
            c += dc;
        }
        if (seen == 0) {
            return false;
        }
        if (!Board.inside(r, c)) {
            return false;
        }
        return board.cells[r][c] == side;
    }

    public boolean hasMove(int color) {
        for (int y = 0; y < 8; y++) {
            for (int x = 0; x < 8; x++) {
                if (check(color, y, x) == null) {
                    return true;
                }
            }
        }
        return false;
    }
}
