package arbiter.api;

/** Thrown by {@link Game#play} when the text is not a move file. One bad step is skipped instead. */
public class InvalidMoveFileException extends Exception {
    private static final long serialVersionUID = 1L;

    /**
     * Refuses a move file.
     *
     * @param reason a sentence for the user
     */
    public InvalidMoveFileException(String reason) {
        super(reason);
    }
}
