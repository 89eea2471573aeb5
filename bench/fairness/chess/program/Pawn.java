public class Pawn extends Piece {
    public Pawn(boolean white) {
        super(white);
    }

    @Override
    public char kind() {
        return 'p';
    }

    @Override
    public int value() {
        return 100;
    }

    @Override
    public boolean canMove(Piece[][] grid, int r1, int c1, int r2, int c2) {
        int startRow = white ? 1 : 6;
        Piece ahead = grid[r2][c2];
        if (c1 == c2) {
            if (r2 == r1 + forward()) {
                return ahead == null;
            }
            if (r1 == startRow && r2 == r1 + 2 * forward()) {
                return grid[r1 + forward()][c1] == null && ahead == null;
            }
            return false;
        }
        return ahead != null && attacks(grid, r1, c1, r2, c2);
    }

    @Override
    public boolean attacks(Piece[][] grid, int r1, int c1, int r2, int c2) {
        return r2 - r1 == forward() && Math.abs(c2 - c1) == 1;
    }

    public int forward() {
        return white ? 1 : -1;
    }

    public int lastRow() {
        return white ? 7 : 0;
    }
}
