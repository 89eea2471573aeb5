public class Bishop extends Piece {
    public Bishop(boolean white) {
        super(white);
    }

    @Override
    public char kind() {
        return 'b';
    }

    @Override
    public int value() {
        return 300;
    }

    @Override
    public boolean canMove(Piece[][] grid, int r1, int c1, int r2, int c2) {
        int distance = Math.abs(r2 - r1);
        if (distance == 0 || distance != Math.abs(c2 - c1)) {
            return false;
        }
        int rowStep = r2 > r1 ? 1 : -1;
        int colStep = c2 > c1 ? 1 : -1;
        for (int i = 1; i < distance; i++) {
            if (grid[r1 + i * rowStep][c1 + i * colStep] != null) {
                return false;
            }
        }
        return true;
    }
}
