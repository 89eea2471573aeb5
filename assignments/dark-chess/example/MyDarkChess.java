import darkchess.Choice;
import darkchess.DarkChess;
import darkchess.Status;
import darkchess.Turn;

public class MyDarkChess extends KeptGame implements DarkChess {
    private static final String RANKS = "snhceag";

    private char[][] board;
    private Turn turn;

    @Override
    public void newGame() {
        load("????????\n".repeat(4), Turn.NONE);
    }

    @Override
    public void load(String text, Turn toMove) {
        restore(toMove + " " + text);
        history.clear();
    }

    @Override
    public char pieceAt(int row, int column) {
        return row >= 0 && row < 4 && column >= 0 && column < 8 ? board[row][column] : '!';
    }

    @Override
    public Turn turn() {
        return turn;
    }

    @Override
    public Status status() {
        if (chooseMove() != null) {
            return Status.PLAYING;
        }
        return turn == Turn.RED ? Status.BLACK_WINS : Status.RED_WINS;
    }

    private static Turn colour(char piece) {
        return Character.isLowerCase(piece) ? Turn.RED : Character.isUpperCase(piece) ? Turn.BLACK : Turn.NONE;
    }

    private static Turn other(Turn side) {
        return side == Turn.RED ? Turn.BLACK : Turn.RED;
    }

    @Override
    public boolean reveal(int row, int column, char piece) {
        if (pieceAt(row, column) != '?') {
            return false;
        }
        history.push(state());
        board[row][column] = piece;
        turn = other(turn == Turn.NONE ? colour(piece) : turn);
        return true;
    }

    @Override
    public boolean move(int fromRow, int fromColumn, int toRow, int toColumn) {
        if (!allows(fromRow, fromColumn, toRow, toColumn)) {
            return false;
        }
        history.push(state());
        board[toRow][toColumn] = board[fromRow][fromColumn];
        board[fromRow][fromColumn] = '.';
        turn = other(turn);
        return true;
    }

    private boolean allows(int fromRow, int fromColumn, int toRow, int toColumn) {
        char piece = pieceAt(fromRow, fromColumn);
        char target = pieceAt(toRow, toColumn);
        int distance = Math.abs(toRow - fromRow) + Math.abs(toColumn - fromColumn);
        if (turn == Turn.NONE || colour(piece) != turn) {
            return false;
        }
        if (colour(target) != other(turn)) {
            return target == '.' && distance == 1;
        }
        int hunter = RANKS.indexOf(Character.toLowerCase(piece));
        int prey = RANKS.indexOf(Character.toLowerCase(target));
        if (hunter == 1) {
            int screens = 0;
            for (int i = 1; i < distance; i++) {
                int row = fromRow + i * Integer.signum(toRow - fromRow);
                screens += pieceAt(row, fromColumn + i * Integer.signum(toColumn - fromColumn)) == '.' ? 0 : 1;
            }
            return (fromRow == toRow || fromColumn == toColumn) && screens == 1;
        }
        return distance == 1 && (Math.abs(hunter - prey) == 6 ? hunter == 0 : hunter >= prey);
    }

    @Override
    public Choice chooseMove() {
        for (int from = 0; from < 32; from++) {
            for (int to = 0; to < 32; to++) {
                if (from == to ? board[from / 8][from % 8] == '?' : allows(from / 8, from % 8, to / 8, to % 8)) {
                    return new Choice(from / 8, from % 8, to / 8, to % 8);
                }
            }
        }
        return null;
    }

    private String drawing() {
        StringBuilder text = new StringBuilder();
        for (char[] row : board) {
            text.append(row).append('\n');
        }
        return text.toString();
    }

    @Override
    protected String state() {
        return turn + " " + drawing();
    }

    @Override
    protected void restore(String state) {
        String[] parts = state.split(" ");
        turn = Turn.valueOf(parts[0]);
        board = parts[1].lines().map(String::toCharArray).toArray(char[][]::new);
    }
}
