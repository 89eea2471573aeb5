import arbiter.api.*;
import java.util.*;

/** A game of Othello. */
public class OthelloGame implements Game {
    private Board board = new Board();
    private int turn = Board.BLACK;
    private boolean gameOver;
    private final Stack<Snapshot> history = new Stack<>();

    @Override
    public void newGame() {
        board.clear();
        board.setUp();
        resetState(Board.BLACK);
    }

    private void resetState(int first) {
        turn = first;
        gameOver = false;
        history.clear();
    }

    @Override
    public char pieceAt(Square square) {
        if (!Board.inside(square.rank() - 1, square.file() - 'a')) {
            return '.';
        }
        return Board.letter(board.cells[square.rank() - 1][square.file() - 'a']);
    }

    @Override
    public Status status() {
        if (gameOver) {
            return result();
        }
        return turn == Board.BLACK ? Status.BLACK_TURN : Status.WHITE_TURN;
    }

    private Status result() {
        int black = board.count(Board.BLACK);
        int white = board.count(Board.WHITE);
        if (black > white) {
            return Status.BLACK_WINS;
        }
        if (white > black) {
            return Status.WHITE_WINS;
        }
        return Status.DRAW;
    }

    @Override
    public void load(String boardFile) throws InvalidBoardException {
        BoardFile parsed = new BoardFile();
        parsed.read(boardFile);
        board = parsed.board;
        resetState(parsed.side);
        settleTurn();
    }

    @Override
    public String save() {
        return BoardFile.write(board, turn);
    }

    /** Tells why a disc on the square would be refused, or gives null. */
    private MoveError judge(Square where) {
        if (gameOver) {
            return MoveError.GAME_OVER;
        }
        return new MoveValidator(board).check(turn, where.rank() - 1, where.file() - 'a');
    }

    @Override
    public void move(Move move) throws IllegalMoveException {
        MoveError error = judge(move.to());
        if (error != null) {
            throw new IllegalMoveException(error);
        }
        history.push(new Snapshot(board.copy(), turn));
        new Flipper(board).place(turn, move.to().rank() - 1, move.to().file() - 'a');
        turn = -turn;
        settleTurn();
    }

    /** Ends the game, or passes for a side that cannot place a disc. */
    private void settleTurn() {
        MoveValidator rules = new MoveValidator(board);
        if (isFinished(rules)) {
            gameOver = true;
            return;
        }
        boolean stuck = !rules.hasMove(turn);
        if (stuck) {
            pass();
        }
    }

    private void pass() {
        turn = turn == Board.BLACK ? Board.WHITE : Board.BLACK;
    }

    private boolean isFinished(MoveValidator rules) {
        boolean blackCan = rules.hasMove(Board.BLACK);
        boolean whiteCan = rules.hasMove(Board.WHITE);
        return !blackCan && !whiteCan;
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
            if (!line.matches("[a-z][0-9]{1,2}")) {
                skipped.add(new SkippedMove(step, MoveError.MALFORMED_STEP));
                continue;
            }
            try {
                move(Move.place(Square.parse(line)));
            } catch (IllegalMoveException e) {
                skipped.add(new SkippedMove(step, e.error()));
            }
        }
        return skipped;
    }

    @Override
    public Set<Square> targets(Square from) {
        Set<Square> found = new HashSet<>();
        if (judge(from) == null) {
            found.add(from);
        }
        return found;
    }

    @Override
    public boolean undo() {
        if (history.isEmpty()) {
            return false;
        }
        Snapshot before = history.pop();
        board = before.board;
        turn = before.turn;
        gameOver = false;
        return true;
    }

    @Override
    public Move chooseMove() {
        for (int number = 1; number <= 8; number++) {
            for (char name = 'a'; name <= 'h'; name++) {
                Square candidate = new Square(name, number);
                if (judge(candidate) == null) {
                    return Move.place(candidate);
                }
            }
        }
        return null;
    }
}
