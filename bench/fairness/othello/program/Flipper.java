/** Carries out a move that has been judged legal. */
public class Flipper {
    private static final int[][] DIRECTIONS = {
        {0, 1}, {0, -1},
        {1, 0}, {-1, 0},
        {1, 1}, {-1, -1},
        {1, -1}, {-1, 1},
    };

    private final Board board;

    public Flipper(Board board) {
        this.board = board;
    }

    public void place(int mover, int row, int col) {
        board.cells[row][col] = mover;
        for (int[] d : DIRECTIONS) {
            int length = lineLength(mover, row, col, d);
            if (length > 0) {
                turnOver(mover, row, col, d, length);
            }
        }
    }

    /** Gives the number of discs in the closed line in one direction, or 0. */
    private int lineLength(int mover, int row, int col, int[] d) {
        int run = 0;
        for (int distance = 1; distance < 8; distance++) {
            int nextRow = row + distance * d[0];
            int nextCol = col + distance * d[1];
            if (!Board.inside(nextRow, nextCol)) return 0;
            int disc = board.cells[nextRow][nextCol];
            if (disc == Board.EMPTY) return 0;
            if (disc == mover) return run;
            run++;
        }
        return 0;
    }

    private void turnOver(int mover, int row, int col, int[] d, int length) {
        for (int n = 1; n <= length; n++) {
            board.cells[row + n * d[0]][col + n * d[1]] = mover;
        }
    }
}
