package arbiter.api;

import java.util.List;
import java.util.Set;

/**
 * One board game in progress.
 *
 * <p>Write one public class that implements this interface and has a constructor without arguments. It may have any
 * name and be in any package. The grader makes a new object of your class, calls {@link #newGame()}, and then calls the
 * other methods to see what they do. None of them should read the keyboard. Nobody sees a window that one opens.
 */
public interface Game {
    /** Puts the pieces in the opening position and forgets the game before. */
    void newGame();

    /**
     * Tells what stands on a square.
     *
     * @param square a square of the board
     * @return the letter that a board file uses for the piece, or {@code '.'} when the square is empty
     */
    char pieceAt(Square square);

    /**
     * Tells how the game stands.
     *
     * @return whose turn it is, or how the game ended
     */
    Status status();

    /**
     * Replaces the position by the one in a board file. A refused board changes nothing.
     *
     * @param boardFile the text of the file, not its name
     * @throws InvalidBoardException if the text is not a valid board
     */
    void load(String boardFile) throws InvalidBoardException;

    /**
     * Writes down the position.
     *
     * @return the text of a board file that {@link #load} would accept
     */
    String save();

    /**
     * Makes one move for the side whose turn it is. A refused move changes nothing, not even the turn.
     *
     * @param move the move, whose squares may be off the board
     * @throws IllegalMoveException if the rules do not allow the move
     */
    void move(Move move) throws IllegalMoveException;

    /**
     * Makes the moves of a move file, starting from the current position. A step that the rules refuse is skipped, and
     * the same side is still to move.
     *
     * @param moveFile the text of the file, not its name
     * @return the skipped steps in order; an empty list when every step was played
     * @throws InvalidMoveFileException if the text is not a move file at all
     */
    List<SkippedMove> play(String moveFile) throws InvalidMoveFileException;

    /**
     * Bonus: lists where a piece can go. Leave this method out if you do not attempt it.
     *
     * @param from the square that the piece stands on
     * @return every square that {@link #move} would accept; empty unless the side to move has a piece there, or may
     *     place one there
     */
    default Set<Square> targets(Square from) {
        throw new UnsupportedOperationException("targets");
    }

    /**
     * Bonus: warns of check. Leave this method out if you do not attempt it.
     *
     * @return whether the general or king of the side to move is attacked
     */
    default boolean inCheck() {
        throw new UnsupportedOperationException("inCheck");
    }

    /**
     * Bonus: takes back the last move. Leave this method out if you do not attempt it.
     *
     * @return false when there is nothing to take back
     */
    default boolean undo() {
        throw new UnsupportedOperationException("undo");
    }

    /**
     * Bonus: picks a move for the side to move, without playing it. Leave this method out if you do not attempt it.
     *
     * <p>Where the handout marks its strength, that is done in three steps: the move is legal; it takes a piece that is
     * free and wins in one move; it sees a threat and a win two moves ahead. Any move that is as good is accepted.
     *
     * @return a move that {@link #move} would accept
     */
    default Move chooseMove() {
        throw new UnsupportedOperationException("chooseMove");
    }
}
