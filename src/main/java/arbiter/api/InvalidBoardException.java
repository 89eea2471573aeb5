package arbiter.api;

/** Thrown by {@link Game#load} to refuse a board. */
public class InvalidBoardException extends Exception {
    private static final long serialVersionUID = 1L;

    private final BoardError error;
    private final int line;

    /**
     * Refuses a board.
     *
     * @param error what is wrong
     * @param line the line of the file, counted from 1 with the header; 0 when no one line is at fault
     */
    public InvalidBoardException(BoardError error, int line) {
        super(line == 0 ? String.valueOf(error) : error + " at line " + line);
        this.error = error;
        this.line = line;
    }

    /** Tells what is wrong. */
    public BoardError error() {
        return error;
    }

    /** Tells the line at fault, or 0 when no one line is. */
    public int line() {
        return line;
    }
}
