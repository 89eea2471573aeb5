public class Horse extends Piece {
    public Horse(boolean red) {
        super(red);
    }

    @Override
    public char kind() {
        return 'h';
    }

    @Override
    public int value() {
        return 40;
    }

    @Override
    public boolean canMoveTo(Piece[][] board, int r1, int c1, int r2, int c2) {
        int dr = r2 - r1;
        int dc = c2 - c1;
        Piece leg;
        if (Math.abs(dr) == 2 && Math.abs(dc) == 1) {
            leg = board[r1 + dr / 2][c1];
        } else if (Math.abs(dr) == 1 && Math.abs(dc) == 2) {
            leg = board[r1][c1 + dc / 2];
        } else {
            return false;
        }
        return leg == null;
    }
}
