public class Queen extends Piece {
    public Queen(boolean white) {
        super(white);
    }

    @Override
    public char kind() {
        return 'q';
    }

    @Override
    public int value() {
        return 900;
    }

    @Override
    public boolean canMove(Piece[][] grid, int r1, int c1, int r2, int c2) {
        boolean straight = r1 == r2 || c1 == c2;
        boolean diagonal = Math.abs(r2 - r1) == Math.abs(c2 - c1);
        if (!straight && !diagonal) {
            return false;
        }
        int steps = Math.max(Math.abs(r2 - r1), Math.abs(c2 - c1));
        for (int s = 1; s < steps; s++) {
            Piece between = grid[r1 + s * Integer.signum(r2 - r1)][c1 + s * Integer.signum(c2 - c1)];
            if (between != null) {
                return false;
            }
        }
        return steps > 0;
    }
}
