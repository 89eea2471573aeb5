public class Advisor extends Piece {
    public Advisor(boolean red) {
        super(red);
    }

    @Override
    public char kind() {
        return 'a';
    }

    @Override
    public int value() {
        return 20;
    }

    @Override
    public boolean canMoveTo(Piece[][] board, int r1, int c1, int r2, int c2) {
        int up = Math.abs(r2 - r1);
        int across = Math.abs(c2 - c1);
        if (up != 1 || across != 1) {
            return false;
        }
        int firstRow = red ? 0 : 7;
        boolean palaceRow = r2 >= firstRow && r2 <= firstRow + 2;
        boolean palaceFile = c2 >= 3 && c2 <= 5;
        return palaceRow && palaceFile;
    }
}
