public class Cannon extends Piece {
    public Cannon(boolean red) {
        super(red);
    }

    @Override
    public char kind() {
        return 'n';
    }

    @Override
    public int value() {
        return 45;
    }

    @Override
    public boolean canMoveTo(Piece[][] board, int r1, int c1, int r2, int c2) {
        if (r1 != r2 && c1 != c2) {
            return false;
        }
        int rowStep = Integer.signum(r2 - r1);
        int colStep = Integer.signum(c2 - c1);
        int length = Math.max(Math.abs(r2 - r1), Math.abs(c2 - c1));
        int screens = 0;
        for (int n = 1; n < length; n++) {
            Piece between = board[r1 + n * rowStep][c1 + n * colStep];
            if (between != null) {
                screens++;
            }
        }
        if (board[r2][c2] == null) {
            return screens == 0;
        }
        return screens == 1;
    }
}
