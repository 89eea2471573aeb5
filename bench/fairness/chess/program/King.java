public class King extends Piece {
    public King(boolean white) {
        super(white);
    }

    @Override
    public char kind() {
        return 'k';
    }

    @Override
    public int value() {
        return 0;
    }

    @Override
    public boolean canMove(Piece[][] grid, int r1, int c1, int r2, int c2) {
        int rowGap = Math.abs(r2 - r1);
        int colGap = Math.abs(c2 - c1);
        return Math.max(rowGap, colGap) == 1;
    }
}
