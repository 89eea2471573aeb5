import arbiter.api.Saves;
import darkchess.Choice;
import darkchess.DarkChess;
import darkchess.Status;
import darkchess.Turn;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

public class MyGame implements DarkChess, Saves {
    private Board board = new Board();
    private Turn turn = Turn.NONE;
    private final List<Snapshot> history = new ArrayList<>();

    @Override
    public void newGame() {
        board = new Board();
        turn = Turn.NONE;
        history.clear();
    }

    @Override
    public void load(String text, Turn side) {
        history.clear();
        board = new Board(text.strip().split("\n"));
        turn = side;
    }

    @Override
    public char pieceAt(int row, int column) {
        return board.get(row, column);
    }

    @Override
    public Turn turn() {
        return turn;
    }

    @Override
    public Status status() {
        if (board.count(Pieces.HIDDEN) > 0) {
            return Status.PLAYING;
        }
        if (!board.moves(turn).isEmpty()) {
            return Status.PLAYING;
        }
        return turn == Turn.RED ? Status.BLACK_WINS : Status.RED_WINS;
    }

    @Override
    public boolean reveal(int row, int column, char piece) {
        if (!Board.inside(row, column)) {
            return false;
        }
        if (board.get(row, column) != Pieces.HIDDEN) {
            return false;
        }
        remember();
        board.set(row, column, piece);
        if (turn == Turn.NONE) {
            turn = Pieces.colour(piece);
        }
        turn = Pieces.opponent(turn);
        return true;
    }

    @Override
    public boolean move(int fromRow, int fromColumn, int toRow, int toColumn) {
        // Once the game is over, the side to move has no move that is allowed.
        if (!board.allows(turn, fromRow, fromColumn, toRow, toColumn)) {
            return false;
        }
        remember();
        char moving = board.get(fromRow, fromColumn);
        board.set(toRow, toColumn, moving);
        board.set(fromRow, fromColumn, Pieces.EMPTY);
        turn = Pieces.opponent(turn);
        return true;
    }

    private void remember() {
        history.add(new Snapshot(board.copy(), turn));
    }

    @Override
    public void saveTo(Path file) throws IOException {
        SaveFile.write(file, board, turn);
    }

    @Override
    public boolean loadFrom(Path file) throws IOException {
        Snapshot saved = SaveFile.read(file);
        if (saved == null) {
            return false;
        }
        board = saved.board();
        turn = saved.turn();
        history.clear();
        return true;
    }

    @Override
    public boolean undo() {
        if (history.isEmpty()) {
            return false;
        }
        Snapshot last = history.remove(history.size() - 1);
        board = last.board();
        turn = last.turn();
        return true;
    }

    /** Takes a piece if it can, or else reveals one, or else steps. */
    @Override
    public Choice chooseMove() {
        List<Choice> options = board.moves(turn);
        for (Choice option : options) {
            if (board.get(option.toRow(), option.toColumn()) != Pieces.EMPTY) {
                return option;
            }
        }
        for (int row = 0; row < Board.ROWS; row++) {
            for (int column = 0; column < Board.COLUMNS; column++) {
                if (board.get(row, column) == Pieces.HIDDEN) {
                    return new Choice(row, column, row, column);
                }
            }
        }
        return options.isEmpty() ? null : options.get(0);
    }
}
