/** The discs. Row 0 is rank 1 and column 0 is file a. */
public class Board {
    public static final int EMPTY = 0;
    public static final int BLACK = 1;
    public static final int WHITE = -1;

    int[][] cells = new int[8][8];

    public void clear() {
        cells = new int[8][8];
    }

    public void setUp() {
        cells[4][3] = BLACK;
        cells[3][4] = BLACK;
        cells[3][3] = WHITE;
        cells[4][4] = WHITE;
    }

    public static boolean inside(int row, int col) {
        return row >= 0 && row < 8 && col >= 0 && col < 8;
    }

    public static char letter(int disc) {
        if (disc == EMPTY) {
            return '.';
        }
        return disc == BLACK ? 'b' : 'w';
    }

    public int count(int color) {
        int total = 0;
        for (int i = 0; i < 8; i++) {
            for (int j = 0; j < 8; j++) {
                if (cells[i][j] == color) {
                    total++;
                }
            }
        }
        return total;
    }

    public Board copy() {
        Board result = new Board();
        for (int k = 0; k < 8; k++) {
            result.cells[k] = cells[k].clone();
        }
        return result;
    }
}
