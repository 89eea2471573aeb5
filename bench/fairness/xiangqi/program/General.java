public class General extends Piece {
    public General(boolean red) {
        super(red);
    }

    @Override
    public char kind() {
        return 'g';
    }

    @Override
    public int value() {
        return 1000;
    }

    @Override
    public boolean canMoveTo(Piece[][] board, int r1, int c1, int r2, int c2) {
        if (board[r2][c2] instanceof General && c1 == c2) {
            return fileIsOpen(board, c1, Math.min(r1, r2), Math.max(r1, r2));
        }
        int distance = Math.abs(r2 - r1) + Math.abs(c2 - c1);
        if (distance != 1) {
            return false;
        }
        if (c2 < 3 || c2 > 5) {
            return false;
        }
        return red ? r2 <= 2 : r2 >= 7;
    }

    private boolean fileIsOpen(Piece[][] board, int file, int low, int high) {
        for (int k = low + 1; k < high; k++) {
            if (board[k][file] != null) {
                return false;
            }
        }
        return true;
    }
}
