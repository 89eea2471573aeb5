import darkchess.Choice;
import darkchess.Turn;
import java.util.ArrayList;
import java.util.List;

/** The 32 squares, and the moves that can be made on them. */
public class Board {
    public static final int ROWS = 4;
    public static final int COLUMNS = 8;

    private final char[][] squares = new char[ROWS][COLUMNS];

    public Board() {
        for (int row = 0; row < ROWS; row++) {
            for (int column = 0; column < COLUMNS; column++) {
                squares[row][column] = Pieces.HIDDEN;
            }
        }
    }

    public Board(String[] lines) {
        for (int row = 0; row < ROWS; row++) {
            squares[row] = lines[row].strip().toCharArray();
        }
    }

    public Board copy() {
        Board other = new Board();
        for (int row = 0; row < ROWS; row++) {
            other.squares[row] = squares[row].clone();
        }
        return other;
    }

    public static boolean inside(int row, int column) {
        return row >= 0 && row < ROWS && column >= 0 && column < COLUMNS;
    }

    public char get(int row, int column) {
        return squares[row][column];
    }

    public void set(int row, int column, char piece) {
        squares[row][column] = piece;
    }

    public String line(int row) {
        return new String(squares[row]);
    }

    public int count(char letter) {
        int total = 0;
        for (char[] row : squares) {
            for (char square : row) {
                if (square == letter) {
                    total++;
                }
            }
        }
        return total;
    }

    public boolean allows(Turn side, int fromRow, int fromColumn, int toRow, int toColumn) {
        if (!inside(fromRow, fromColumn) || !inside(toRow, toColumn)) {
            return false;
        }
        char piece = squares[fromRow][fromColumn];
        char target = squares[toRow][toColumn];
        if (!Pieces.isPiece(piece)) {
            return false;
        }
        if (Pieces.colour(piece) != side) {
            return false;
        }
        int rowGap = Math.abs(toRow - fromRow);
        int columnGap = Math.abs(toColumn - fromColumn);
        boolean step = rowGap + columnGap == 1;
        if (target == Pieces.EMPTY) {
            return step;
        }
        boolean enemy = Pieces.colour(target) == Pieces.opponent(Pieces.colour(piece));
        if (Pieces.isCannon(piece)) {
            boolean straight = rowGap == 0 || columnGap == 0;
            return enemy && straight && between(fromRow, fromColumn, toRow, toColumn) == 1;
        }
        if (!step || !enemy) {
            return false;
        }
        return Pieces.beats(piece, target);
    }

    // Counts the pieces between two squares of one row or column.
    private int between(int fromRow, int fromColumn, int toRow, int toColumn) {
        int found = 0;
        if (fromRow == toRow) {
            for (int c = Math.min(fromColumn, toColumn) + 1; c < Math.max(fromColumn, toColumn); c++) {
                if (squares[fromRow][c] != Pieces.EMPTY) {
                    found++;
                }
            }
        } else {
            for (int r = Math.min(fromRow, toRow) + 1; r < Math.max(fromRow, toRow); r++) {
                if (squares[r][fromColumn] != Pieces.EMPTY) {
                    found++;
                }
            }
        }
        return found;
    }

    /** Lists the moves that a side has, without reveals. */
    public List<Choice> moves(Turn side) {
        List<Choice> list = new ArrayList<>();
        for (int row = 0; row < ROWS; row++) {
            for (int column = 0; column < COLUMNS; column++) {
                for (int toRow = 0; toRow < ROWS; toRow++) {
                    for (int toColumn = 0; toColumn < COLUMNS; toColumn++) {
                        if (allows(side, row, column, toRow, toColumn)) {
                            list.add(new Choice(row, column, toRow, toColumn));
                        }
                    }
                }
            }
        }
        return list;
    }

    public boolean isSound() {
        for (char[] row : squares) {
            for (char letter : row) {
                if (letter == Pieces.EMPTY || letter == Pieces.HIDDEN) {
                    continue;
                }
                if (!Pieces.isPiece(letter) || count(letter) > Pieces.amount(letter)) {
                    return false;
                }
            }
        }
        return true;
    }
}
