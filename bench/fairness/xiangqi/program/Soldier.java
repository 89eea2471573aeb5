public class Soldier extends Piece {
    public Soldier(boolean red) {
        super(red);
    }

    @Override
    public char kind() {
        return 's';
    }

    @Override
    public int value() {
        return 10;
    }

    @Override
    public boolean canMoveTo(Piece[][] board, int r1, int c1, int r2, int c2) {
        int forward = red ? r2 - r1 : r1 - r2;
        int sideways = Math.abs(c2 - c1);
        if (forward == 1 && sideways == 0) {
            return true;
        }
        boolean crossed = red ? r1 >= 5 : r1 <= 4;
        return crossed && forward == 0 && sideways == 1;
    }
}
