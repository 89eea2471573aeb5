import arbiter.api.Accounts;
import arbiter.api.Saves;
import game2048.Direction;
import game2048.Game2048;
import game2048.Status;
import game2048.TileSource;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Your game. handout/ has the rules, and says how to begin.
 *
 * <p>Write the methods from the top down, and run the check after each. Each "throw new UnsupportedOperationException()"
 * means "not written yet": replace it with your code.
 */
public class MyGame implements Game2048, Saves, Accounts {
    /** Empties the board, puts two tiles from the source on it, one after the other, and sets the score to 0. */
    @Override
    public void newGame(TileSource source) {
        throw new UnsupportedOperationException();
    }

    /** Starts from these tiles, given as tiles[row][column], and this score, and forgets the game before. */
    @Override
    public void load(int[][] tiles, int score) {
        throw new UnsupportedOperationException();
    }

    /** Returns the value of the tile on a square, or 0 if it is empty. */
    @Override
    public int tileAt(int row, int column) {
        throw new UnsupportedOperationException();
    }

    /** Returns whether the game is being played, won or lost. */
    @Override
    public Status status() {
        throw new UnsupportedOperationException();
    }

    /** Slides and merges the tiles, and then adds one from the source. Returns false, and changes nothing, if that is refused. */
    @Override
    public boolean slide(Direction direction, TileSource source) {
        throw new UnsupportedOperationException();
    }

    /** Returns the score. */
    @Override
    public int score() {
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

    /** Keep the users and their saved games in this folder, which is the same after a restart. */
    @Override
    public void useFolder(Path folder) throws IOException {
        throw new UnsupportedOperationException();
    }

    /** Adds a user. Returns false if the name is taken. */
    @Override
    public boolean register(String name, String password) throws IOException {
        throw new UnsupportedOperationException();
    }

    /** Returns false if there is no such user, or the password is wrong. */
    @Override
    public boolean logIn(String name, String password) throws IOException {
        throw new UnsupportedOperationException();
    }

    /** Goes on as a guest. */
    @Override
    public void logOut() {
        throw new UnsupportedOperationException();
    }

    /** Saves the game as the user's own. Returns false for a guest. */
    @Override
    public boolean saveGame() throws IOException {
        throw new UnsupportedOperationException();
    }

    /** Loads the user's own game. Returns false for a guest, or if there is none. */
    @Override
    public boolean loadGame() throws IOException {
        throw new UnsupportedOperationException();
    }

    /** Bonus: takes back the last move, with all that it changed. Returns false if there is none. */
    @Override
    public boolean undo() {
        throw new UnsupportedOperationException();
    }

    /** Bonus: returns a direction in which slide() would return true, without sliding. */
    @Override
    public Direction chooseMove() {
        throw new UnsupportedOperationException();
    }
}
