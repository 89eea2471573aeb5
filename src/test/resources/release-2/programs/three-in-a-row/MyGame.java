import arbiter.api.BoardError;
import arbiter.api.Game;
import arbiter.api.IllegalMoveException;
import arbiter.api.InvalidBoardException;
import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.api.SkippedMove;
import arbiter.api.Square;
import arbiter.api.Status;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/** Three in a row, the game that a new assignment starts as, with every bonus method. */
public class MyGame implements Game {
    private final Deque<Square> made = new ArrayDeque<>();
    private char[][] rows;
    private boolean blackToMove;
    private Status result;

    @Override
    public void newGame() {
        rows = new char[3][];
        for (int row = 0; row < 3; row++) {
            rows[row] = "...".toCharArray();
        }
        blackToMove = true;
        result = null;
        made.clear();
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
        made.push(move.to());
        rows[row][column] = blackToMove ? 'b' : 'w';
        if (joins(row, column, 0, 1)
                || joins(row, column, 1, 0)
                || joins(row, column, 1, 1)
                || joins(row, column, 1, -1)) {
            result = blackToMove ? Status.BLACK_WINS : Status.WHITE_WINS;
        } else if (empty().isEmpty()) {
            result = Status.DRAW;
        }
        blackToMove = !blackToMove;
    }

    private static boolean inside(int row, int column) {
        return row >= 0 && row < 3 && column >= 0 && column < 3;
    }

    private boolean joins(int row, int column, int up, int right) {
        return 1 + run(row, column, up, right) + run(row, column, -up, -right) >= 3;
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
        if (lines.length != 4) {
            throw new InvalidBoardException(BoardError.INVALID_DIMENSION, 0);
        }
        char[][] read = new char[3][];
        for (int i = 0; i < 3; i++) {
            if (lines[i].length() != 3) {
                throw new InvalidBoardException(BoardError.INVALID_DIMENSION, 0);
            }
            if (!lines[i].matches("[.bw]+")) {
                throw new InvalidBoardException(BoardError.UNKNOWN_PIECE, 0);
            }
            read[2 - i] = lines[i].toCharArray();
        }
        if (!lines[3].equals("black") && !lines[3].equals("white")) {
            throw new InvalidBoardException(BoardError.INVALID_HEADER, 0);
        }
        rows = read;
        blackToMove = lines[3].equals("black");
        result = null;
        made.clear();
    }

    @Override
    public String save() {
        StringBuilder text = new StringBuilder();
        for (int row = 2; row >= 0; row--) {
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

    private List<Square> empty() {
        List<Square> empty = new ArrayList<>();
        for (int i = 0; i < 9; i++) {
            if (rows[i / 3][i % 3] == '.') {
                empty.add(new Square((char) ('a' + i % 3), 1 + i / 3));
            }
        }
        return empty;
    }

    @Override
    public Set<Square> targets(Square from) {
        return result == null && empty().contains(from) ? Set.of(from) : Set.of();
    }

    @Override
    public boolean undo() {
        if (made.isEmpty()) {
            return false;
        }
        Square last = made.pop();
        rows[last.rank() - 1][last.file() - 'a'] = '.';
        blackToMove = !blackToMove;
        result = null;
        return true;
    }

    @Override
    public Move chooseMove() {
        return Move.place(empty().stream().max(Comparator.comparing(square -> worth(square, 4))).orElseThrow());
    }

    /** What a move is worth to the side that makes it. A sooner win is worth more. */
    private int worth(Square square, int depth) {
        try {
            move(Move.place(square));
        } catch (IllegalMoveException e) {
            throw new IllegalStateException(e);
        }
        int worth = result == null || result == Status.DRAW ? 0 : depth;
        if (result == null && depth > 1) {
            worth = -empty().stream().mapToInt(reply -> worth(reply, depth - 1)).max().orElseThrow();
        }
        undo();
        return worth;
    }
}
