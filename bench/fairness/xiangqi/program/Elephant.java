public class Elephant extends Piece {
    public Elephant(boolean red) {
        super(red);
    }

    @Override
    public char kind() {
        return 'e';
    }

    @Override
    public int value() {
        return 20;
    }

    @Override
    public boolean canMoveTo(Piece[][] board, int r1, int c1, int r2, int c2) {
        if (Math.abs(r2 - r1) != 2 || Math.abs(c2 - c1) != 2) {
            return false;
        }
        if (red && r2 > 4) {
            return false;
        }
        if (!red && r2 < 5) {
            return false;
        }
        Piece eye = board[(r1 + r2) / 2][(c1 + c2) / 2];
        return eye == null;
    }
}
