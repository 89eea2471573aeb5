public class Chariot extends Piece {
    public Chariot(boolean red) {
        super(red);
    }

    @Override
    public char kind() {
        return 'c';
    }

    @Override
    public int value() {
        return 90;
    }

    @Override
    public boolean canMoveTo(Piece[][] board, int r1, int c1, int r2, int c2) {
        if (r1 == r2) {
            for (int x = Math.min(c1, c2) + 1; x < Math.max(c1, c2); x++) {
                if (board[r1][x] != null) {
                    return false;
                }
            }
        } else if (c1 == c2) {
            for (int y = Math.min(r1, r2) + 1; y < Math.max(r1, r2); y++) {
                if (board[y][c1] != null) {
                    return false;
                }
            }
        }
        return r1 == r2 || c1 == c2;
    }
}
