import arbiter.api.Accounts;
import arbiter.api.Saves;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import klotski.Direction;
import klotski.Klotski;
import klotski.Slide;
import klotski.Status;

/**
 * Your game. handout/ has the rules, and says how to begin.
 *
 * <p>Write the methods from the top down, and run the check after each. Each "throw new UnsupportedOperationException()"
 * means "not written yet": replace it with your code.
 */
public class MyGame implements Klotski, Saves, Accounts {
    /** Starts a level, from 1 to 5, and forgets the game before. Levels.text(level) gives its rows. */
    @Override
    public void newGame(int level) {
        throw new UnsupportedOperationException();
    }

    /** Starts from this position, which is five lines of four digits, and forgets the game before. */
    @Override
    public void load(String position) {
        throw new UnsupportedOperationException();
    }

    /** Returns the kind of block on a square: 0 none, 1 small, 2 lying, 3 standing, 4 large. */
    @Override
    public int blockAt(int row, int column) {
        throw new UnsupportedOperationException();
    }

    /** Returns whether the puzzle is being played or solved. */
    @Override
    public Status status() {
        throw new UnsupportedOperationException();
    }

    /** Slides the block that covers this square by one square. If the rules forbid it, returns false and changes nothing. */
    @Override
    public boolean move(int row, int column, Direction direction) {
        throw new UnsupportedOperationException();
    }

    /** Returns the number of steps made since newGame() or load(). */
    @Override
    public int steps() {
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

    /** Bonus: returns slides that solve the puzzle from where it stands, without making them. */
    @Override
    public List<Slide> solve() {
        throw new UnsupportedOperationException();
    }
}
