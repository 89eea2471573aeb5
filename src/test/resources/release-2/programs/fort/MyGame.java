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

/** Fort as a student might write it, with no bonus method. */
public class MyGame implements Game {
    private char[][] rows;
    private boolean redToMove;
    private Status result;

    @Override
    public void newGame() {
        rows = new char[5][];
        for (int row = 0; row < 5; row++) {
            rows[row] = (row == 0 ? "rgggr" : row == 4 ? "RGGGR" : ".....").toCharArray();
        }
        redToMove = true;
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
        return redToMove ? Status.RED_TURN : Status.BLACK_TURN;
    }

    @Override
    public void move(Move move) throws IllegalMoveException {
        int r0 = move.from().rank() - 1;
        int c0 = move.from().file() - 'a';
        int r = move.to().rank() - 1;
        int c = move.to().file() - 'a';
        MoveError error = result == null ? error(r0, c0, r, c) : MoveError.GAME_OVER;
        if (error != null) {
            throw new IllegalMoveException(error);
        }
        rows[r][c] = rows[r0][c0];
        rows[r0][c0] = '.';
        redToMove = !redToMove;
        if (r == (redToMove ? 0 : 4) || !canMove()) {
            result = redToMove ? Status.BLACK_WINS : Status.RED_WINS;
        }
    }

    private MoveError error(int r0, int c0, int r, int c) {
        if (!inside(r0, c0) || !inside(r, c)) {
            return MoveError.POSITION_OUT_OF_RANGE;
        }
        String own = redToMove ? "gr" : "GR";
        if (own.indexOf(rows[r0][c0]) < 0) {
            return MoveError.INVALID_FROM_POSITION;
        }
        if (own.indexOf(rows[r][c]) >= 0 || (r == 2 && c == 2)) {
            return MoveError.INVALID_TO_POSITION;
        }
        int ahead = redToMove ? r - r0 : r0 - r;
        boolean leap = ahead == 2 && rows[r0][c0] == own.charAt(1);
        boolean legal = c == c0 ? (ahead == 1 || leap) && rows[r][c] == '.' : ahead == 1 && Math.abs(c - c0) == 1;
        return legal ? null : MoveError.INVALID_MOVE_PATTERN;
    }

    private boolean canMove() {
        for (int from = 0; from < 25; from++) {
            for (int to = 0; to < 25; to++) {
                if (error(from / 5, from % 5, to / 5, to % 5) == null) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean inside(int row, int column) {
        return row >= 0 && row < 5 && column >= 0 && column < 5;
    }

    @Override
    public void load(String boardFile) throws InvalidBoardException {
        String[] lines = boardFile.strip().split("\n");
        if (lines.length != 6) {
            throw new InvalidBoardException(BoardError.INVALID_DIMENSION, 0);
        }
        char[][] read = new char[5][];
        for (int i = 0; i < 5; i++) {
            if (lines[i].length() != 5) {
                throw new InvalidBoardException(BoardError.INVALID_DIMENSION, 0);
            }
            if (!lines[i].matches("[.grGR]+")) {
                throw new InvalidBoardException(BoardError.UNKNOWN_PIECE, 0);
            }
            read[4 - i] = lines[i].toCharArray();
        }
        if (!lines[5].equals("red") && !lines[5].equals("black")) {
            throw new InvalidBoardException(BoardError.INVALID_HEADER, 0);
        }
        rows = read;
        redToMove = lines[5].equals("red");
        result = null;
    }

    @Override
    public String save() {
        StringBuilder text = new StringBuilder();
        for (int row = 4; row >= 0; row--) {
            text.append(rows[row]).append('\n');
        }
        return text + (redToMove ? "red\n" : "black\n");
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
