import arbiter.api.MoveError;

/** Judges moves without changing the board. */
public class MoveValidator {
    private final Board board;

    public MoveValidator(Board board) {
        this.board = board;
    }

    /** Returns null for a legal move. chainRow is -1 outside a chain of jumps. */
    public MoveError check(int side, int fromRow, int fromCol, int toRow, int toCol, int chainRow, int chainCol) {
        if (!Board.inside(fromRow, fromCol)) {
            return MoveError.POSITION_OUT_OF_RANGE;
        }
        if (toRow < 0 || toRow > 7 || toCol < 0 || toCol > 7) {
            return MoveError.POSITION_OUT_OF_RANGE;
        }
        Piece piece = board.cells[fromRow][fromCol];
        Piece target = board.cells[toRow][toCol];
        // A placement, which draughts never allows.
        if (fromRow == toRow && fromCol == toCol) {
            return target == null ? MoveError.INVALID_MOVE_PATTERN : MoveError.INVALID_TO_POSITION;
        }
        if (piece == null) {
            return MoveError.INVALID_FROM_POSITION;
        }
        if (piece.color != side) {
            return MoveError.INVALID_FROM_POSITION;
        }
        if (target != null && target.color == side) {
            return MoveError.INVALID_TO_POSITION;
        }
        boolean jump = isJump(fromRow, fromCol, toRow, toCol);
        if (chainRow != -1) {
            if (fromRow != chainRow || fromCol != chainCol) {
                return MoveError.INVALID_MOVE_PATTERN;
            }
            return jump ? null : MoveError.INVALID_MOVE_PATTERN;
        }
        if (jump) {
            return null;
        }
        if (!isStep(fromRow, fromCol, toRow, toCol)) {
            return MoveError.INVALID_MOVE_PATTERN;
        }
        if (mustCapture(side)) {
            return MoveError.INVALID_MOVE_PATTERN;
        }
        return null;
    }

    private boolean isStep(int fromRow, int fromCol, int toRow, int toCol) {
        if (!Board.inside(toRow, toCol)) {
            return false;
        }
        Piece walker = board.cells[fromRow][fromCol];
        boolean free = board.cells[toRow][toCol] == null;
        if (walker.king) {
            return isKingStep(walker, toRow - fromRow, toCol - fromCol, free);
        }
        return isManStep(walker, toRow - fromRow, toCol - fromCol, free);
    }

    private boolean isManStep(Piece man, int up, int across, boolean manLandsFree) {
        if (!manLandsFree) {
            return false;
        }
        if (Math.abs(across) != 1) {
            return false;
        }
        if (man.color == Piece.BLACK) {
            return up == 1;
        }
        return up == -1;
    }

    private boolean isKingStep(Piece king, int rows, int cols, boolean kingLandsFree) {
        if (!kingLandsFree) {
            return false;
        }
        if (Math.abs(rows) != Math.abs(cols)) {
            return false;
        }
        return Math.abs(rows) == 1;
    }

    private boolean isJump(int fromRow, int fromCol, int toRow, int toCol) {
        if (!Board.inside(toRow, toCol)) {
            return false;
        }
        int dr = toRow - fromRow;
        int dc = toCol - fromCol;
        if (Math.abs(dr) != 2 || Math.abs(dc) != 2) {
            return false;
        }
        Piece jumper = board.cells[fromRow][fromCol];
        if (!jumper.king) {
            if (jumper.color == Piece.BLACK && dr < 0) {
                return false;
            }
            if (jumper.color == Piece.WHITE && dr > 0) {
                return false;
            }
        }
        Piece landing = board.cells[toRow][toCol];
        if (landing != null) {
            return false;
        }
        Piece middle = board.cells[fromRow + dr / 2][fromCol + dc / 2];
        if (middle == null) {
            return false;
        }
        if (middle.color == jumper.color) {
            return false;
        }
        return true;
    }

    public boolean canJump(int r, int c) {
        return isJump(r, c, r + 2, c + 2) || isJump(r, c, r + 2, c - 2)
                || isJump(r, c, r - 2, c + 2) || isJump(r, c, r - 2, c - 2);
    }

    private boolean canStep(int r, int c) {
        return isStep(r, c, r + 1, c + 1) || isStep(r, c, r + 1, c - 1)
                || isStep(r, c, r - 1, c + 1) || isStep(r, c, r - 1, c - 1);
    }

    private boolean mustCapture(int color) {
        for (int r = 0; r < 8; r++) {
            for (int c = 0; c < 8; c++) {
                Piece hunter = board.cells[r][c];
                if (hunter != null && hunter.color == color) {
                    if (canJump(r, c)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    public boolean hasMove(int color) {
        for (int y = 0; y < 8; y++) {
            for (int x = 0; x < 8; x++) {
                Piece own = board.cells[y][x];
                if (own != null && own.color == color) {
                    if (canStep(y, x) || canJump(y, x)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }
}
