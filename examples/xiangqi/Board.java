import arbiter.api.Square;

/** The pieces on the board. Row 0 is Black's back row, as in a board file; Red's letters are lower case. */
class Board {
    static final int ROWS = 10;
    static final int COLUMNS = 9;
    static final char EMPTY = '.';

    private final char[][] points = new char[ROWS][];

    Board(String... rows) {
        for (int row = 0; row < ROWS; row++) {
            points[row] = rows[row].toCharArray();
        }
    }

    static Board opening() {
        return new Board(
                "CHEAGAEHC",
                ".........",
                ".N.....N.",
                "S.S.S.S.S",
                ".........",
                ".........",
                "s.s.s.s.s",
                ".n.....n.",
                ".........",
                "cheagaehc");
    }

    static int row(Square square) {
        return ROWS - square.rank();
    }

    static int column(Square square) {
        return square.file() - 'a';
    }

    static Square square(int row, int column) {
        return new Square((char) ('a' + column), ROWS - row);
    }

    static boolean contains(Square square) {
        return row(square) >= 0 && row(square) < ROWS && column(square) >= 0 && column(square) < COLUMNS;
    }

    static boolean belongsTo(char piece, boolean red) {
        return piece != EMPTY && Character.isLowerCase(piece) == red;
    }

    char get(int row, int column) {
        return points[row][column];
    }

    char get(Square square) {
        return get(row(square), column(square));
    }

    void put(Square square, char piece) {
        points[row(square)][column(square)] = piece;
    }

    String line(int row) {
        return new String(points[row]);
    }

    int count(char piece) {
        int count = 0;
        for (char[] row : points) {
            for (char point : row) {
                if (point == piece) {
                    count++;
                }
            }
        }
        return count;
    }

    /** Where a side's general stands, or null once it has been taken. */
    Square general(boolean red) {
        for (int row = 0; row < ROWS; row++) {
            for (int column = 3; column <= 5; column++) {
                if (points[row][column] == (red ? 'g' : 'G')) {
                    return square(row, column);
                }
            }
        }
        return null;
    }
}
