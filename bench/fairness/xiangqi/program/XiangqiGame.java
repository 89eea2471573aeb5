import arbiter.api.Game;
import arbiter.api.IllegalMoveException;
import arbiter.api.InvalidBoardException;
import arbiter.api.InvalidMoveFileException;
import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.api.SkippedMove;
import arbiter.api.Square;
import arbiter.api.Status;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.Stack;

public class XiangqiGame implements Game {
    private Piece[][] board = new Piece[10][9];
    private boolean redTurn = true;
    private Status winner;
    private final Stack<MoveRecord> history = new Stack<>();

    static Square square(int row, int col) {
        return new Square((char) ('a' + col), row + 1);
    }

    @Override
    public void newGame() {
        Piece[][] fresh = new Piece[10][9];
        placeRow(fresh, 9, "CHEAGAEHC");
        placeRow(fresh, 7, ".N.....N.");
        placeRow(fresh, 6, "S.S.S.S.S");
        placeRow(fresh, 3, "s.s.s.s.s");
        placeRow(fresh, 2, ".n.....n.");
        placeRow(fresh, 0, "cheagaehc");
        startFrom(fresh, true);
    }

    private void placeRow(Piece[][] grid, int row, String letters) {
        for (int i = 0; i < letters.length(); i++) {
            grid[row][i] = Piece.fromLetter(letters.charAt(i));
        }
    }

    private void startFrom(Piece[][] position, boolean redFirst) {
        board = position;
        redTurn = redFirst;
        winner = null;
        history.clear();
    }

    @Override
    public char pieceAt(Square square) {
        Piece there = onBoard(square) ? at(square) : null;
        return there == null ? '.' : there.letter();
    }

    private Piece at(Square point) {
        return board[point.rank() - 1][point.file() - 'a'];
    }

    private boolean onBoard(Square s) {
        return s.file() >= 'a' && s.file() <= 'i' && s.rank() >= 1 && s.rank() <= 10;
    }

    @Override
    public Status status() {
        if (winner != null) {
            return winner;
        }
        return redTurn ? Status.RED_TURN : Status.BLACK_TURN;
    }

    @Override
    public void load(String boardFile) throws InvalidBoardException {
        BoardFile loaded = new BoardFile(boardFile);
        startFrom(loaded.pieces, loaded.redToPlay);
    }

    @Override
    public String save() {
        return BoardFile.write(board, redTurn);
    }

    /** Gives the reason to refuse a move, or null if it is legal. */
    private MoveError findError(Square from, Square to) {
        if (winner != null) return MoveError.GAME_OVER;
        if (!onBoard(from) || !onBoard(to)) {
            return MoveError.POSITION_OUT_OF_RANGE;
        }
        Piece mover = at(from);
        Piece target = at(to);
        if (mover == null || mover.isRed() != redTurn) {
            return MoveError.INVALID_FROM_POSITION;
        }
        if (target != null && target.isRed() == mover.isRed()) {
            return MoveError.INVALID_TO_POSITION;
        }
        boolean fits = mover.canMoveTo(board, from.rank() - 1, from.file() - 'a', to.rank() - 1, to.file() - 'a');
        return fits ? null : MoveError.INVALID_MOVE_PATTERN;
    }

    @Override
    public void move(Move move) throws IllegalMoveException {
        MoveError error = findError(move.from(), move.to());
        if (error != null) {
            throw new IllegalMoveException(error);
        }
        int fromRow = move.from().rank() - 1;
        int fromCol = move.from().file() - 'a';
        int toRow = move.to().rank() - 1;
        int toCol = move.to().file() - 'a';
        Piece moving = board[fromRow][fromCol];
        Piece captured = board[toRow][toCol];
        history.push(new MoveRecord(fromRow, fromCol, toRow, toCol, moving, captured));
        board[toRow][toCol] = moving;
        board[fromRow][fromCol] = null;
        if (captured instanceof General) {
            winner = moving.isRed() ? Status.RED_WINS : Status.BLACK_WINS;
        }
        redTurn = !redTurn;
    }

    @Override
    public List<SkippedMove> play(String moveFile) throws InvalidMoveFileException {
        TextFile steps = new TextFile(moveFile);
        if (!steps.hasBody) {
            throw new InvalidMoveFileException("The line @@ is missing.");
        }
        List<SkippedMove> skipped = new ArrayList<>();
        for (int step = 1; step <= steps.body.size(); step++) {
            try {
                move(readStep(steps.body.get(step - 1)));
            } catch (IllegalMoveException refused) {
                skipped.add(new SkippedMove(step, refused.error()));
            }
        }
        return skipped;
    }

    private Move readStep(String text) throws IllegalMoveException {
        String[] words = text.split("\\s+");
        if (words.length != 4) {
            throw new IllegalMoveException(MoveError.MALFORMED_STEP);
        }
        try {
            Square first = fromOwnSide(Integer.parseInt(words[0]), Integer.parseInt(words[1]));
            Square second = fromOwnSide(Integer.parseInt(words[2]), Integer.parseInt(words[3]));
            return new Move(first, second);
        } catch (NumberFormatException e) {
            throw new IllegalMoveException(MoveError.MALFORMED_STEP);
        }
    }

    private Square fromOwnSide(int x, int y) {
        if (x < 1 || x > 9) {
            return square(-1, -1);
        }
        return redTurn ? square(y - 1, 9 - x) : square(10 - y, x - 1);
    }

    @Override
    public Set<Square> targets(Square from) {
        Set<Square> points = new HashSet<>();
        for (int row2 = 0; row2 < 10; row2++) {
            for (int col2 = 0; col2 < 9; col2++) {
                Square candidate = square(row2, col2);
                if (findError(from, candidate) == null) {
                    points.add(candidate);
                }
            }
        }
        return points;
    }

    @Override
    public boolean inCheck() {
        for (int point = 0; point < 90; point++) {
            Piece king = board[point / 9][point % 9];
            if (king instanceof General && king.isRed() == redTurn) {
                return isAttacked(point / 9, point % 9, king.isRed());
            }
        }
        return false;
    }

    private boolean isAttacked(int row, int col, boolean defender) {
        for (int ar = 0; ar < 10; ar++) {
            for (int ac = 0; ac < 9; ac++) {
                Piece attacker = board[ar][ac];
                if (attacker == null || attacker.isRed() == defender) {
                    continue;
                }
                if (attacker.canMoveTo(board, ar, ac, row, col)) {
                    return true;
                }
            }
        }
        return false;
    }

    @Override
    public boolean undo() {
        if (history.isEmpty()) {
            return false;
        }
        MoveRecord last = history.pop();
        board[last.fromRow][last.fromCol] = last.moved;
        board[last.toRow][last.toCol] = last.taken;
        redTurn = last.moved.isRed();
        if (last.taken instanceof General) {
            winner = null;
        }
        return true;
    }

    @Override
    public Move chooseMove() {
        return winner != null ? null : new Machine(board).choose(redTurn);
    }
}
