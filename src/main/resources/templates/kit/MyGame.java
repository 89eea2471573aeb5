{{#accounts}}
import arbiter.api.Accounts;
{{/accounts}}
import arbiter.api.BoardError;
import arbiter.api.Game;
import arbiter.api.IllegalMoveException;
import arbiter.api.InvalidBoardException;
import arbiter.api.InvalidMoveFileException;
import arbiter.api.Move;
import arbiter.api.MoveError;
{{#saves}}
import arbiter.api.Saves;
{{/saves}}
import arbiter.api.SkippedMove;
import arbiter.api.Square;
import arbiter.api.Status;
{{#keeps}}
import java.io.IOException;
import java.nio.file.Path;
{{/keeps}}
import java.util.ArrayList;
{{#targets}}
import java.util.HashSet;
{{/targets}}
import java.util.List;
{{#targets}}
import java.util.Set;
{{/targets}}

/**
 * Your game. START.md shows how to begin, and handout/ has the rules.
 *
 * <p>Write the methods from the top down, and run the check after each. Each "throw new UnsupportedOperationException()"
 * means "not written yet": replace it with your code.
 */
public class MyGame implements Game{{#saves}}, Saves{{/saves}}{{#accounts}}, Accounts{{/accounts}} {
    /** Sets up the opening position and the first turn, and forgets the game before. */
    @Override
    public void newGame() {
        throw new UnsupportedOperationException();
    }

    /** Returns the letter of the piece on the square, or '.' if it is empty. */
    @Override
    public char pieceAt(Square square) {
        throw new UnsupportedOperationException();
    }

    /** Returns whose turn it is, or how the game ended. */
    @Override
    public Status status() {
        throw new UnsupportedOperationException();
    }

    /** Makes the move. If the rules forbid it, throws IllegalMoveException and changes nothing. */
    @Override
    public void move(Move move) throws IllegalMoveException {
        throw new UnsupportedOperationException();
    }

    /** Sets up the position in boardFile, which is the file's text, not its name. A bad one changes nothing. */
    @Override
    public void load(String boardFile) throws InvalidBoardException {
        throw new UnsupportedOperationException();
    }

    /** Returns the position as the text of a board file. It writes nothing to the disk. */
    @Override
    public String save() {
        throw new UnsupportedOperationException();
    }

    /** Makes the moves in moveFile, which is the file's text, and returns the steps that it had to skip. */
    @Override
    public List<SkippedMove> play(String moveFile) throws InvalidMoveFileException {
        throw new UnsupportedOperationException();
    }
{{#saves}}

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
{{/saves}}
{{#accounts}}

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
{{/accounts}}
{{#targets}}

    /** Bonus: returns {{#moves}}the squares that the piece on from may go to{{/moves}}{{#places}}{{#moves}}, or {{/moves}}a set of just from if a piece may be placed there{{/places}}. */
    @Override
    public Set<Square> targets(Square from) {
        throw new UnsupportedOperationException();
    }
{{/targets}}
{{#inCheck}}

    /** Bonus: returns whether the side to move is in check. */
    @Override
    public boolean inCheck() {
        throw new UnsupportedOperationException();
    }
{{/inCheck}}
{{#undo}}

    /** Bonus: takes back the last move. Returns false if there is none. */
    @Override
    public boolean undo() {
        throw new UnsupportedOperationException();
    }
{{/undo}}
{{#chooseMove}}

    /** Bonus: returns a legal move for the side to move, without making it. */
    @Override
    public Move chooseMove() {
        throw new UnsupportedOperationException();
    }
{{/chooseMove}}
}
