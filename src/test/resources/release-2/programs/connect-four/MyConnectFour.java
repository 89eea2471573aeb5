import arbiter.api.BoardError;
import arbiter.api.Game;
import arbiter.api.IllegalMoveException;
import arbiter.api.InvalidBoardException;
import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.api.SkippedMove;
import arbiter.api.Square;
import arbiter.api.Status;
import java.util.ArrayList;
import java.util.List;

/** Connect Four as a student might write it, from the handout alone. */
public class MyConnectFour implements Game {
    private char[][] rows;
    private boolean blackToMove;
    private Status result;

    @Override
    public void newGame() {
        rows = new char[6][];
        for (int row = 0; row < 6; row++) {
            rows[row] = ".......".toCharArray();
        }
        blackToMove = true;
        result = null;
    }

    @Override
    public char pieceAt(Square square) {
        return rows[square.rank() - 1][square.file() - 'a'];
    }

    @Override
    public Status status() {
        if (result != null) {
            return result;
        }
        return blackToMove ? Status.BLACK_TURN : Status.WHITE_TURN;
    }

    @Override
    public void move(Move move) throws IllegalMoveException {
        int row = move.to().rank() - 1;
        int column = move.to().file() - 'a';
        if (result != null) {
            throw new IllegalMoveException(MoveError.GAME_OVER);
        }
        if (!inside(row, column)) {
            throw new IllegalMoveException(MoveError.POSITION_OUT_OF_RANGE);
        }
        if (rows[row][column] != '.') {
            throw new IllegalMoveException(MoveError.INVALID_TO_POSITION);
        }
        if (row > 0 && rows[row - 1][column] == '.') {
            throw new IllegalMoveException(MoveError.INVALID_MOVE_PATTERN);
        }
        rows[row][column] = blackToMove ? 'b' : 'w';
        if (joins(row, column, 0, 1)
                || joins(row, column, 1, 0)
                || joins(row, column, 1, 1)
                || joins(row, column, 1, -1)) {
            result = blackToMove ? Status.BLACK_WINS : Status.WHITE_WINS;
        } else if (!new String(rows[5]).contains(".")) {
            result = Status.DRAW;
        }
        blackToMove = !blackToMove;
    }

    private static boolean inside(int row, int column) {
        return row >= 0 && row < 6 && column >= 0 && column < 7;
    }

    private boolean joins(int row, int column, int up, int right) {
        return 1 + run(row, column, up, right) + run(row, column, -up, -right) >= 4;
    }

    private int run(int row, int column, int up, int right) {
        int count = 0;
        int r = row + up;
        int c = column + right;
        while (inside(r, c) && rows[r][c] == rows[row][column]) {
            count++;
            r += up;
            c += right;
        }
        return count;
    }

    @Override
    public void load(String boardFile) throws InvalidBoardException {
        String[] lines = boardFile.strip().split("\n");
        if (lines.length != 7) {
            throw new InvalidBoardException(BoardError.INVALID_DIMENSION, 0);
        }
        char[][] read = new char[6][];
        for (int i = 0; i < 6; i++) {
            if (lines[i].length() != 7) {
                throw new InvalidBoardException(BoardError.INVALID_DIMENSION, 0);
            }
            if (!lines[i].matches("[.bw]+")) {
                throw new InvalidBoardException(BoardError.UNKNOWN_PIECE, 0);
            }
            read[5 - i] = lines[i].toCharArray();
        }
        if (!lines[6].equals("black") && !lines[6].equals("white")) {
            throw new InvalidBoardException(BoardError.INVALID_HEADER, 0);
        }
        rows = read;
        blackToMove = lines[6].equals("black");
        result = null;
    }

    @Override
    public String save() {
        StringBuilder text = new StringBuilder();
        for (int row = 5; row >= 0; row--) {
            text.append(rows[row]).append('\n');
        }
        return text + (blackToMove ? "black\n" : "white\n");
    }

    @Override
    public List<SkippedMove> play(String moveFile) {
        List<SkippedMove> skipped = new ArrayList<>();
        String[] lines = moveFile.strip().split("\n");
        for (int i = 0; i < lines.length; i++) {
            try {
                if (!lines[i].matches("[a-z]\\d+")) {
                    throw new IllegalMoveException(MoveError.MALFORMED_STEP);
                }
                move(Move.place(Square.parse(lines[i])));
            } catch (IllegalMoveException e) {
                skipped.add(new SkippedMove(i + 1, e.error()));
            }
        }
        return skipped;
    }
}
