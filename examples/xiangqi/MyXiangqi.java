import arbiter.api.Game;
import arbiter.api.IllegalMoveException;
import arbiter.api.InvalidBoardException;
import arbiter.api.InvalidMoveFileException;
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

/** Xiangqi as a good student might write it. It shares no code with the reference. */
public class MyXiangqi implements Game {
    /** The standard rules forbid leaving the general attacked; the course's do not. */
    static final boolean STANDARD = false;

    private static final List<Square> SQUARES = allSquares();

    private record Played(Move move, char captured) {}

    private final Deque<Played> history = new ArrayDeque<>();
    private Board board;
    private boolean redToMove;

    @Override
    public void newGame() {
        board = Board.opening();
        redToMove = true;
        history.clear();
    }

    @Override
    public char pieceAt(Square square) {
        return board.get(square);
    }

    @Override
    public Status status() {
        if (lost()) {
            return redToMove ? Status.BLACK_WINS : Status.RED_WINS;
        }
        return redToMove ? Status.RED_TURN : Status.BLACK_TURN;
    }

    boolean lost() {
        return STANDARD ? anyMove() == null : board.count(redToMove ? 'g' : 'G') == 0;
    }

    @Override
    public void load(String boardFile) throws InvalidBoardException {
        CourseFile file = new CourseFile(boardFile);
        boolean redIsNext = file.redIsNext();
        board = file.board();
        redToMove = redIsNext;
        history.clear();
    }

    @Override
    public String save() {
        StringBuilder text = new StringBuilder("@LAST_MOVER=" + (redToMove ? "BLACK" : "RED") + "\n@@\n\n");
        for (int row = 0; row < Board.ROWS; row++) {
            if (row == 5) {
                text.append(CourseFile.RIVER).append('\n');
            }
            text.append(board.line(row)).append('\n');
        }
        return text.toString();
    }

    @Override
    public void move(Move move) throws IllegalMoveException {
        MoveError error = lost() ? MoveError.GAME_OVER : whyNot(move.from(), move.to());
        if (error != null) {
            throw new IllegalMoveException(error);
        }
        make(move);
    }

    /** Null when the move is legal. */
    private MoveError whyNot(Square from, Square to) {
        if (!Board.contains(from) || !Board.contains(to)) {
            return MoveError.POSITION_OUT_OF_RANGE;
        }
        if (!Board.belongsTo(board.get(from), redToMove)) {
            return MoveError.INVALID_FROM_POSITION;
        }
        if (Board.belongsTo(board.get(to), redToMove)) {
            return MoveError.INVALID_TO_POSITION;
        }
        if (!new Pieces(board, from, to).allowed()) {
            return MoveError.INVALID_MOVE_PATTERN;
        }
        return STANDARD && exposesGeneral(new Move(from, to)) ? MoveError.LEAVES_CHECK : null;
    }

    private boolean exposesGeneral(Move move) {
        make(move);
        boolean exposed = attacked(!redToMove);
        takeBack();
        return exposed;
    }

    void make(Move move) {
        history.push(new Played(move, board.get(move.to())));
        board.put(move.to(), board.get(move.from()));
        board.put(move.from(), Board.EMPTY);
        redToMove = !redToMove;
    }

    void takeBack() {
        Played last = history.pop();
        board.put(last.move().from(), board.get(last.move().to()));
        board.put(last.move().to(), last.captured());
        redToMove = Board.belongsTo(board.get(last.move().from()), true);
    }

    @Override
    public List<SkippedMove> play(String moveFile) throws InvalidMoveFileException {
        CourseFile file = new CourseFile(moveFile);
        if (!file.header.containsKey("TOTAL_STEP")) {
            throw new InvalidMoveFileException("TOTAL_STEP is missing");
        }
        List<SkippedMove> skipped = new ArrayList<>();
        for (int i = 0; i < file.body.size(); i++) {
            try {
                move(step(file.body.get(i)));
            } catch (IllegalMoveException e) {
                skipped.add(new SkippedMove(i + 1, e.error()));
            }
        }
        return skipped;
    }

    private Move step(String line) throws IllegalMoveException {
        String[] numbers = line.split(" ");
        try {
            return new Move(point(numbers[0], numbers[1]), point(numbers[2], numbers[3]));
        } catch (NumberFormatException | ArrayIndexOutOfBoundsException e) {
            throw new IllegalMoveException(MoveError.MALFORMED_STEP);
        }
    }

    private Square point(String across, String forward) {
        int x = Integer.parseInt(across);
        int y = Integer.parseInt(forward);
        return redToMove ? Board.square(10 - y, 9 - x) : Board.square(y - 1, x - 1);
    }

    @Override
    public Set<Square> targets(Square from) {
        Set<Square> targets = new HashSet<>();
        for (Square to : SQUARES) {
            if (whyNot(from, to) == null) {
                targets.add(to);
            }
        }
        return targets;
    }

    @Override
    public boolean inCheck() {
        return attacked(redToMove);
    }

    private boolean attacked(boolean red) {
        Square general = board.general(red);
        for (Square from : SQUARES) {
            if (general != null
                    && Board.belongsTo(board.get(from), !red)
                    && new Pieces(board, from, general).allowed()) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean undo() {
        if (history.isEmpty()) {
            return false;
        }
        takeBack();
        return true;
    }

    @Override
    public Move chooseMove() {
        return new Player(this).choose();
    }

    boolean threatensGeneral() {
        return attacked(!redToMove);
    }

    List<Move> moves() {
        List<Move> moves = new ArrayList<>();
        for (Square from : SQUARES) {
            for (int i = 0; i < SQUARES.size() && Board.belongsTo(board.get(from), redToMove); i++) {
                if (whyNot(from, SQUARES.get(i)) == null) {
                    moves.add(new Move(from, SQUARES.get(i)));
                }
            }
        }
        return moves;
    }

    private Move anyMove() {
        for (Square from : SQUARES) {
            for (int i = 0; i < SQUARES.size() && Board.belongsTo(board.get(from), redToMove); i++) {
                if (whyNot(from, SQUARES.get(i)) == null) {
                    return new Move(from, SQUARES.get(i));
                }
            }
        }
        return null;
    }

    private static List<Square> allSquares() {
        List<Square> squares = new ArrayList<>();
        for (int i = 0; i < Board.ROWS * Board.COLUMNS; i++) {
            squares.add(Board.square(i / Board.COLUMNS, i % Board.COLUMNS));
        }
        return squares;
    }
}
