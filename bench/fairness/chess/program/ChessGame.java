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
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.Stack;

public class ChessGame implements Game {
    private Board board = new Board();
    private boolean gameOver;
    private Status result;
    private final Stack<MoveRecord> history = new Stack<>();
    private final List<String> positions = new ArrayList<>();

    @Override
    public void newGame() {
        Board fresh = new Board();
        fresh.setUp();
        startFrom(fresh);
    }

    private void startFrom(Board position) {
        board = position;
        history.clear();
        positions.clear();
        positions.add(positionKey());
        updateResult();
    }

    @Override
    public char pieceAt(Square square) {
        if (!onBoard(square)) {
            return '.';
        }
        Piece piece = board.grid[square.rank() - 1][square.file() - 'a'];
        return piece == null ? '.' : piece.letter();
    }

    private static boolean onBoard(Square s) {
        return s.file() >= 'a' && s.file() <= 'h' && s.rank() >= 1 && s.rank() <= 8;
    }

    @Override
    public Status status() {
        if (gameOver) {
            return result;
        }
        return board.whiteToMove ? Status.WHITE_TURN : Status.BLACK_TURN;
    }

    @Override
    public void load(String boardFile) throws InvalidBoardException {
        startFrom(Fen.read(boardFile));
    }

    @Override
    public String save() {
        return Fen.write(board);
    }

    @Override
    public void move(Move move) throws IllegalMoveException {
        if (gameOver) throw new IllegalMoveException(MoveError.GAME_OVER);
        if (!onBoard(move.from()) || !onBoard(move.to())) {
            throw new IllegalMoveException(MoveError.POSITION_OUT_OF_RANGE);
        }
        int r1 = move.from().rank() - 1;
        int c1 = move.from().file() - 'a';
        int r2 = move.to().rank() - 1;
        int c2 = move.to().file() - 'a';
        if (!board.ownPiece(r1, c1)) {
            throw new IllegalMoveException(MoveError.INVALID_FROM_POSITION);
        }
        if (board.ownPiece(r2, c2)) {
            throw new IllegalMoveException(MoveError.INVALID_TO_POSITION);
        }
        if (!board.fitsPattern(r1, c1, r2, c2)) {
            throw new IllegalMoveException(MoveError.INVALID_MOVE_PATTERN);
        }
        if (board.leavesCheck(r1, c1, r2, c2)) {
            throw new IllegalMoveException(MoveError.LEAVES_CHECK);
        }
        char promotion = move.promotion();
        if (board.promotes(r1, c1, r2) && "qrbn".indexOf(promotion) < 0) {
            throw new IllegalMoveException(MoveError.INVALID_MOVE_PATTERN);
        }
        history.push(board.apply(r1, c1, r2, c2, promotion));
        positions.add(positionKey());
        updateResult();
    }

    private String positionKey() {
        String key = Fen.ranksText(board) + board.whiteToMove + Fen.rightsText(board);
        return board.enPassantPossible() ? key + board.passedCol : key;
    }

    private void updateResult() {
        result = findResult();
        gameOver = result != null;
    }

    /** Gives the result, or null while the game goes on. */
    private Status findResult() {
        if (!board.hasLegalMove()) {
            if (!board.kingAttacked(board.whiteToMove)) return Status.DRAW;
            return board.whiteToMove ? Status.BLACK_WINS : Status.WHITE_WINS;
        }
        int repeats = Collections.frequency(positions, positionKey());
        if (board.tooFewPieces() || repeats >= 5) {
            return Status.DRAW;
        }
        return board.halfMoves >= 150 ? Status.DRAW : null;
    }

    @Override
    public List<SkippedMove> play(String moveFile) throws InvalidMoveFileException {
        List<SkippedMove> skipped = new ArrayList<>();
        String[] lines = moveFile.split("\\R");
        int step = 0;
        int next = 0;
        while (next < lines.length) {
            String line = lines[next].trim();
            next++;
            if (line.isEmpty()) {
                continue;
            }
            step++;
            if (!line.matches("[a-z][0-9]{1,9}[a-z][0-9]{1,9}[qrbn]?")) {
                skipped.add(new SkippedMove(step, MoveError.MALFORMED_STEP));
                continue;
            }
            try {
                move(Move.parse(line));
            } catch (IllegalMoveException e) {
                skipped.add(new SkippedMove(step, e.error()));
            }
        }
        return skipped;
    }

    @Override
    public Set<Square> targets(Square from) {
        Set<Square> cells = new HashSet<>();
        if (gameOver || !onBoard(from)) {
            return cells;
        }
        int row = from.rank() - 1;
        int col = from.file() - 'a';
        for (int tr = 0; tr < 8; tr++) {
            for (int tc = 0; tc < 8; tc++) {
                if (board.isLegal(row, col, tr, tc)) {
                    cells.add(Board.square(tr, tc));
                }
            }
        }
        return cells;
    }

    @Override
    public boolean inCheck() {
        return board.kingAttacked(board.whiteToMove);
    }

    @Override
    public boolean undo() {
        if (history.isEmpty()) {
            return false;
        }
        board.takeBack(history.pop());
        positions.remove(positions.size() - 1);
        gameOver = false;
        return true;
    }

    @Override
    public Move chooseMove() {
        return new Machine(board).bestMove();
    }
}
