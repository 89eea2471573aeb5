/** The squares. Row 0 is rank 1 and column 0 is file a. */
public class Board {
    Piece[][] cells = new Piece[8][8];

    public void clear() {
        cells = new Piece[8][8];
    }

    public void setUp() {
        for (int row = 0; row < 8; row++) {
            for (int col = 0; col < 8; col++) {
                if ((row + col) % 2 == 0) {
                    if (row <= 2) {
                        cells[row][col] = new Piece(Piece.BLACK, false);
                    } else if (row >= 5) {
                        cells[row][col] = new Piece(Piece.WHITE, false);
                    }
                }
            }
        }
    }

    public static boolean inside(int row, int col) {
        return row >= 0 && row < 8 && col >= 0 && col < 8;
    }

    public int count(int color) {
        int total = 0;
        for (Piece[] line : cells) {
            for (Piece p : line) {
                if (p != null && p.color == color) {
                    total++;
                }
            }
        }
        return total;
    }

    public Board copy() {
        Board result = new Board();
        for (int i = 0; i < 8; i++) {
            for (int j = 0; j < 8; j++) {
                Piece old = cells[i][j];
                if (old != null) {
                    result.cells[i][j] = new Piece(old.color, old.king);
                }
            }
        }
        return result;
    }
}
