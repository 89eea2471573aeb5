import arbiter.api.*;
import java.util.*;

/** A game of draughts. */
public class DraughtsGame implements Game {
    Board board = new Board();
    int turn = Piece.BLACK;
    boolean gameOver;
    int winner;
    // The piece that must jump again, or -1.
    int chainRow = -1;
    int chainCol = -1;
    private final Stack<Snapshot> history = new Stack<>();

    @Override
    public void newGame() {
        board.clear();
        board.setUp();
        resetState(Piece.BLACK);
    }

    private void resetState(int first) {
        turn = first;
        gameOver = false;
        endChain();
        history.clear();
    }

    @Override
    public char pieceAt(Square square) {
        int row = square.rank() - 1;
        int col = square.file() - 'a';
        if (!Board.inside(row, col) || board.cells[row][col] == null) {
            return '.';
        }
        return board.cells[row][col].letter();
    }

    @Override
    public Status status() {
        if (gameOver) {
            return winner == Piece.BLACK ? Status.BLACK_WINS : Status.WHITE_WINS;
        }
        return turn == Piece.BLACK ? Status.BLACK_TURN : Status.WHITE_TURN;
    }

    @Override
    public void load(String boardFile) throws InvalidBoardException {
        BoardFile parsed = new BoardFile();
        parsed.read(boardFile);
        board = parsed.board;
        resetState(parsed.side);
        checkEnd();
    }

    @Override
    public String save() {
        return BoardFile.write(board, turn);
    }

    /** Tells why a move would be refused, or gives null. */
    MoveError judge(Move m) {
        if (gameOver) {
            return MoveError.GAME_OVER;
        }
        return new MoveValidator(board).check(turn, m.from().rank() - 1, m.from().file() - 'a',
                m.to().rank() - 1, m.to().file() - 'a', chainRow, chainCol);
    }

    @Override
    public void move(Move move) throws IllegalMoveException {
        MoveError error = judge(move);
        if (error != null) {
            throw new IllegalMoveException(error);
        }
        remember();
        carryOut(move.from().rank() - 1, move.from().file() - 'a', move.to().rank() - 1, move.to().file() - 'a');
    }

    private void carryOut(int r1, int c1, int r2, int c2) {
        Piece moving = board.cells[r1][c1];
        board.cells[r2][c2] = moving;
        board.cells[r1][c1] = null;
        boolean captured = Math.abs(r2 - r1) == 2;
        if (captured) {
            board.cells[(r1 + r2) / 2][(c1 + c2) / 2] = null;
        }
        boolean crowned = false;
        if (!moving.king && onFarRank(moving, r2)) {
            moving.king = true;
            crowned = true;
        }
        boolean again = captured && !crowned;
        if (again && new MoveValidator(board).canJump(r2, c2)) {
            chainRow = r2;
            chainCol = c2;
        } else {
            finishTurn();
        }
    }

    private boolean onFarRank(Piece man, int reached) {
        if (man.color == Piece.BLACK) {
            return reached == 7;
        }
        return reached == 0;
    }

    private void finishTurn() {
        endChain();
        turn = Piece.other(turn);
        checkEnd();
    }

    private void endChain() {
        chainRow = -1;
        chainCol = -1;
    }

    private void checkEnd() {
        if (board.count(turn) == 0) {
            declare(Piece.other(turn));
        } else if (!new MoveValidator(board).hasMove(turn)) {
            int blocked = turn;
            declare(Piece.other(blocked));
        } else if (board.count(Piece.other(turn)) == 0) {
            // Only a loaded board can leave the waiting side without pieces.
            declare(turn);
        }
    }

    private void declare(int side) {
        gameOver = true;
        winner = side;
    }

    @Override
    public List<SkippedMove> play(String moveFile) {
        List<SkippedMove> skipped = new ArrayList<>();
        String[] lines = moveFile.split("\n");
        int step = 0;
        int index = 0;
        while (index < lines.length) {
            String line = lines[index].trim();
            index++;
            if (line.isEmpty()) {
                continue;
            }
            step++;
            if (!line.matches("([a-z][0-9]{1,2}){1,2}")) {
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
        Set<Square> found = new HashSet<>();
        for (char file = 'a'; file <= 'h'; file++) {
            for (int rank = 1; rank <= 8; rank++) {
                Square to = new Square(file, rank);
                if (judge(new Move(from, to)) == null) {
                    found.add(to);
                }
            }
        }
        return found;
    }

    private void remember() {
        Snapshot now = new Snapshot();
        now.board = board.copy();
        now.turn = turn;
        now.gameOver = gameOver;
        now.chainRow = chainRow;
        now.chainCol = chainCol;
        history.push(now);
    }

    @Override
    public boolean undo() {
        if (history.isEmpty()) {
            return false;
        }
        Snapshot before = history.pop();
        board = before.board;
        turn = before.turn;
        chainRow = before.chainRow;
        chainCol = before.chainCol;
        gameOver = before.gameOver;
        return true;
    }

    @Override
    public Move chooseMove() {
        return new Computer(turn).choose(this);
    }

    /** Gives the same position without its history. */
    DraughtsGame copy() {
        DraughtsGame twin = new DraughtsGame();
        twin.board = board.copy();
        twin.turn = turn;
        twin.gameOver = gameOver;
        twin.winner = winner;
        twin.chainRow = chainRow;
        twin.chainCol = chainCol;
        return twin;
    }
}
