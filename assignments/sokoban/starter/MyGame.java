import arbiter.api.Accounts;
import arbiter.api.Saves;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import sokoban.Direction;
import sokoban.Sokoban;
import sokoban.Status;

/**
 * Your game. handout/ has the rules, and says how to begin.
 *
 * <p>Write the methods from the top down, and run the check after each. Each "throw new UnsupportedOperationException()"
 * means "not written yet": replace it with your code.
 */
public class MyGame implements Sokoban, Saves, Accounts {
    /** Starts a level, from 1 to 5, and forgets the game before. Levels.text(level) gives its rows. */
    @Override
    public void newGame(int level) {
        throw new UnsupportedOperationException();
    }

    /** Starts the level that this text draws, with a line for each row, and forgets the game before. */
    @Override
    public void load(String level) {
        throw new UnsupportedOperationException();
    }

    /** Returns the height of the level. */
    @Override
    public int rows() {
        throw new UnsupportedOperationException();
    }

    /** Returns the width of the level. */
    @Override
    public int columns() {
        throw new UnsupportedOperationException();
    }

    /** Returns what is on a square: # wall, - floor, . target, $ box, * box on a target, @ player, + player on a target. */
    @Override
    public char cellAt(int row, int column) {
        throw new UnsupportedOperationException();
    }

    /** Returns whether the level is being played, solved or lost. */
    @Override
    public Status status() {
        throw new UnsupportedOperationException();
    }

    /** Makes one step, which may push a box. If the rules forbid it, returns false and changes nothing. */
    @Override
    public boolean move(Direction direction) {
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

    /** Bonus: returns steps that solve the level from where it stands, without making them. */
    @Override
    public List<Direction> solve() {
        throw new UnsupportedOperationException();
    }
}
