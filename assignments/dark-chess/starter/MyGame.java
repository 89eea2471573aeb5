import arbiter.api.Saves;
import darkchess.Choice;
import darkchess.DarkChess;
import darkchess.Status;
import darkchess.Turn;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Your game. handout/ has the rules, and says how to begin.
 *
 * <p>Write the methods from the top down, and run the check after each. Each "throw new UnsupportedOperationException()"
 * means "not written yet": replace it with your code.
 */
public class MyGame implements DarkChess, Saves {
    /** Lays all 32 pieces face down, with no colour to move yet, and forgets the game before. */
    @Override
    public void newGame() {
        throw new UnsupportedOperationException();
    }

    /** Starts from this board, which is four lines of eight letters, with this colour to move, and forgets the game before. */
    @Override
    public void load(String board, Turn turn) {
        throw new UnsupportedOperationException();
    }

    /** Returns what is on a square: '.' if it is empty, '?' for a piece that is face down, or else the piece's letter. */
    @Override
    public char pieceAt(int row, int column) {
        throw new UnsupportedOperationException();
    }

    /** Returns the colour that is to move, or NONE before the first piece is revealed. */
    @Override
    public Turn turn() {
        throw new UnsupportedOperationException();
    }

    /** Returns whether the game goes on, or who has won. */
    @Override
    public Status status() {
        throw new UnsupportedOperationException();
    }

    /** Turns a piece face up, and it proves to be this one. If the rules forbid it, returns false and changes nothing. */
    @Override
    public boolean reveal(int row, int column, char piece) {
        throw new UnsupportedOperationException();
    }

    /** Moves a piece, which may take another. If the rules forbid it, returns false and changes nothing. */
    @Override
    public boolean move(int fromRow, int fromColumn, int toRow, int toColumn) {
        throw new UnsupportedOperationException();
    }

    /** Writes the game in hand to the file, in a format of your own. */
    @Override
    public void saveTo(Path file) throws IOException {
        throw new UnsupportedOperationException();
    }

    /** Reads what saveTo wrote. Returns false, and changes nothing, if the file is damaged or missing. */
    @Override
    public boolean loadFrom(Path file) throws IOException {
        throw new UnsupportedOperationException();
    }

    /** Bonus: takes back the last move, with all that it changed. Returns false if there is none. */
    @Override
    public boolean undo() {
        throw new UnsupportedOperationException();
    }

    /** Bonus: returns something that the side to move may do, without doing it. */
    @Override
    public Choice chooseMove() {
        throw new UnsupportedOperationException();
    }
}
