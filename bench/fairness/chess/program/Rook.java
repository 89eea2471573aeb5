public class Rook extends Piece {
    public Rook(boolean white) {
        super(white);
    }

    @Override
    public char kind() {
        return 'r';
    }

    @Override
    public int value() {
        return 500;
    }

    @Override
    public boolean canMove(Piece[][] grid, int r1, int c1, int r2, int c2) {
        if (r1 == r2 && c1 != c2) {
            for (int c = Math.min(c1, c2) + 1; c < Math.max(c1, c2); c++) {
                if (grid[r1][c] != null) {
                    return false;
                }
            }
            return true;
        }
        if (c1 == c2 && r1 != r2) {
            for (int r = Math.min(r1, r2) + 1; r < Math.max(r1, r2); r++) {
                if (grid[r][c1] != null) {
                    return false;
                }
            }
            return true;
        }
        return false;
    }
}
