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

/** Breakthrough as a student might write it, with no bonus method. */
public class MyGame implements Game {
    private char[][] rows;
    private boolean blackToMove;
    private Status result;

    @Override
    public void newGame() {
        rows = new char[6][];
        for (int row = 0; row < 6; row++) {
            rows[row] = (row < 2 ? "bbbbbb" : row > 3 ? "wwwwww" : "......").toCharArray();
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
        int r0 = move.from().rank() - 1, c0 = move.from().file() - 'a', r = move.to().rank() - 1, c = move.to().file() - 'a';
        if (result != null) {
            throw new IllegalMoveException(MoveError.GAME_OVER);
        }
        if (!inside(r0, c0) || !inside(r, c)) {
            throw new IllegalMoveException(MoveError.POSITION_OUT_OF_RANGE);
        }
        char own = blackToMove ? 'b' : 'w';
        if (rows[r0][c0] != own) {
            throw new IllegalMoveException(MoveError.INVALID_FROM_POSITION);
        }
        if (rows[r][c] == own) {
            throw new IllegalMoveException(MoveError.INVALID_TO_POSITION);
        }
        if (r - r0 != (blackToMove ? 1 : -1) || Math.abs(c - c0) > 1) {
            throw new IllegalMoveException(MoveError.INVALID_MOVE_PATTERN);
        }
        if (c == c0 && rows[r][c] != '.') {
            throw new IllegalMoveException(MoveError.INVALID_MOVE_PATTERN);
        }
        rows[r][c] = own;
        rows[r0][c0] = '.';
        boolean left = false;
        for (char[] row : rows) { for (char p : row) { left |= p != own && p != '.'; } }
        if (r == (blackToMove ? 5 : 0) || !left) {
            result = blackToMove ? Status.BLACK_WINS : Status.WHITE_WINS;
        }
        blackToMove = !blackToMove;
    }

    private static boolean inside(int row, int column) {
        return row >= 0 && row < 6 && column >= 0 && column < 6;
    }

    @Override
    public void load(String boardFile) throws InvalidBoardException {
        String[] lines = boardFile.strip().split("\n");
        if (lines.length != 7) {
            throw new InvalidBoardException(BoardError.INVALID_DIMENSION, 0);
        }
        char[][] read = new char[6][];
        for (int i = 0; i < 6; i++) {
            if (lines[i].length() != 6) {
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
                if (!lines[i].matches("[a-z]\\d+[a-z]\\d+")) {
                    throw new IllegalMoveException(MoveError.MALFORMED_STEP);
                }
                move(Move.parse(lines[i]));
            } catch (IllegalMoveException e) {
                skipped.add(new SkippedMove(i + 1, e.error()));
            }
        }
        return skipped;
    }
}
