public class Knight extends Piece {
    public Knight(boolean white) {
        super(white);
    }

    @Override
    public char kind() {
        return 'n';
    }

    @Override
    public int value() {
        return 300;
    }

    @Override
    public boolean canMove(Piece[][] grid, int r1, int c1, int r2, int c2) {
        int tall = Math.abs(r2 - r1);
        int wide = Math.abs(c2 - c1);
        return (tall == 2 && wide == 1) || (tall == 1 && wide == 2);
    }
}
