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
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Halma as a student might write it. */
public class MyHalma implements Game {
    private static final int SIZE = 16;
    private static final int[] CAMP_WIDTHS = {5, 5, 4, 3, 2};

    private final Deque<Move> history = new ArrayDeque<>();
    private char[][] rows;
    private char turn;

    @Override
    public void newGame() {
        rows = new char[SIZE][SIZE];
        for (Square square : squares()) {
            put(square, inGoal('w', square) ? 'b' : inGoal('b', square) ? 'w' : '.');
        }
        turn = 'b';
        history.clear();
    }

    private static List<Square> squares() {
        List<Square> squares = new ArrayList<>();
        for (int i = 0; i < SIZE * SIZE; i++) {
            squares.add(new Square((char) ('a' + i % SIZE), 1 + i / SIZE));
        }
        return squares;
    }

    private static boolean inGoal(char side, Square square) {
        int row = side == 'w' ? square.rank() - 1 : SIZE - square.rank();
        int column = side == 'w' ? square.file() - 'a' : 'p' - square.file();
        return row < CAMP_WIDTHS.length && column < CAMP_WIDTHS[row];
    }

    private static boolean inside(Square square) {
        return square.file() >= 'a' && square.file() <= 'p' && square.rank() >= 1 && square.rank() <= SIZE;
    }

    @Override
    public char pieceAt(Square square) {
        return rows[square.rank() - 1][square.file() - 'a'];
    }

    private void put(Square square, char piece) {
        rows[square.rank() - 1][square.file() - 'a'] = piece;
    }

    @Override
    public Status status() {
        if (hasWon('b')) {
            return Status.BLACK_WINS;
        }
        if (hasWon('w')) {
            return Status.WHITE_WINS;
        }
        return turn == 'b' ? Status.BLACK_TURN : Status.WHITE_TURN;
    }

    private boolean hasWon(char side) {
        boolean arrived = false;
        for (Square square : squares()) {
            if (inGoal(side, square)) {
                if (pieceAt(square) == '.') {
                    return false;
                }
                arrived |= pieceAt(square) == side;
            }
        }
        return arrived;
    }

    private boolean isOver() {
        return hasWon('b') || hasWon('w');
    }

    @Override
    public void move(Move move) throws IllegalMoveException {
        if (isOver()) {
            throw new IllegalMoveException(MoveError.GAME_OVER);
        }
        if (!inside(move.from()) || !inside(move.to())) {
            throw new IllegalMoveException(MoveError.POSITION_OUT_OF_RANGE);
        }
        if (pieceAt(move.from()) != turn) {
            throw new IllegalMoveException(MoveError.INVALID_FROM_POSITION);
        }
        if (pieceAt(move.to()) == turn) {
            throw new IllegalMoveException(MoveError.INVALID_TO_POSITION);
        }
        if (!reachable(move.from()).contains(move.to())) {
            throw new IllegalMoveException(MoveError.INVALID_MOVE_PATTERN);
        }
        slide(move.from(), move.to());
        history.push(move);
    }

    private void slide(Square from, Square to) {
        put(to, pieceAt(from));
        put(from, '.');
        turn = turn == 'b' ? 'w' : 'b';
    }

    private Set<Square> reachable(Square from) {
        Set<Square> found = new HashSet<>();
        addHops(from, found);
        for (int right = -1; right <= 1; right++) {
            for (int up = -1; up <= 1; up++) {
                Square next = shifted(from, right, up);
                if (isFree(next)) {
                    found.add(next);
                }
            }
        }
        if (inGoal(turn, from)) {
            found.removeIf(to -> !inGoal(turn, to));
        }
        return found;
    }

    private void addHops(Square from, Set<Square> found) {
        for (int right = -1; right <= 1; right++) {
            for (int up = -1; up <= 1; up++) {
                Square beyond = shifted(from, 2 * right, 2 * up);
                if (isFree(beyond) && !isFree(shifted(from, right, up)) && found.add(beyond)) {
                    addHops(beyond, found);
                }
            }
        }
    }

    private static Square shifted(Square square, int right, int up) {
        return new Square((char) (square.file() + right), square.rank() + up);
    }

    private boolean isFree(Square square) {
        return inside(square) && pieceAt(square) == '.';
    }

    @Override
    public void load(String boardFile) throws InvalidBoardException {
        List<String> lines = new ArrayList<>(boardFile.strip().lines().toList());
        String side =
                lines.isEmpty() || lines.get(lines.size() - 1).length() == SIZE ? "" : lines.remove(lines.size() - 1);
        if (lines.size() != SIZE) {
            throw new InvalidBoardException(BoardError.INVALID_DIMENSION, 0);
        }
        char[][] read = new char[SIZE][];
        for (int i = 0; i < SIZE; i++) {
            if (lines.get(i).length() != SIZE) {
                throw new InvalidBoardException(BoardError.INVALID_DIMENSION, 0);
            }
            if (!lines.get(i).matches("[.bw]+")) {
                throw new InvalidBoardException(BoardError.UNKNOWN_PIECE, 0);
            }
            read[SIZE - 1 - i] = lines.get(i).toCharArray();
        }
        if (!side.equals("black") && !side.equals("white")) {
            throw new InvalidBoardException(BoardError.INVALID_HEADER, 0);
        }
        rows = read;
        turn = side.charAt(0);
        history.clear();
    }

    @Override
    public String save() {
        StringBuilder text = new StringBuilder();
        for (int row = SIZE - 1; row >= 0; row--) {
            text.append(rows[row]).append('\n');
        }
        return text + (turn == 'b' ? "black\n" : "white\n");
    }

    @Override
    public List<SkippedMove> play(String moveFile) {
        List<SkippedMove> skipped = new ArrayList<>();
        List<String> lines = moveFile.strip().lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            try {
                if (!lines.get(i).matches("([a-z]\\d{1,2}){1,2}")) {
                    throw new IllegalMoveException(MoveError.MALFORMED_STEP);
                }
                move(Move.parse(lines.get(i)));
            } catch (IllegalMoveException e) {
                skipped.add(new SkippedMove(i + 1, e.error()));
            }
        }
        return skipped;
    }

    @Override
    public Set<Square> targets(Square from) {
        return inside(from) && pieceAt(from) == turn && !isOver() ? reachable(from) : Set.of();
    }

    @Override
    public boolean undo() {
        if (history.isEmpty()) {
            return false;
        }
        Move last = history.pop();
        slide(last.to(), last.from());
        return true;
    }

    /** Wins if it can, and otherwise goes as far towards the goal as it can. */
    @Override
    public Move chooseMove() {
        char side = turn;
        Move best = null;
        int most = Integer.MIN_VALUE;
        for (Square from : squares()) {
            for (Square to : targets(from)) {
                int gain = (to.file() - from.file() + to.rank() - from.rank()) * (side == 'b' ? 1 : -1);
                slide(from, to);
                gain += hasWon(side) ? 100 : 0;
                slide(to, from);
                if (gain > most) {
                    most = gain;
                    best = new Move(from, to);
                }
            }
        }
        return best;
    }
}
