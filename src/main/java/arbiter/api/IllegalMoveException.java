package arbiter.api;

/** Thrown by {@link Game#move} to refuse a move. */
public class IllegalMoveException extends Exception {
    private static final long serialVersionUID = 1L;

    private final MoveError error;

    /**
     * Refuses a move.
     *
     * @param error why the rules do not allow it
     */
    public IllegalMoveException(MoveError error) {
        super(String.valueOf(error));
        this.error = error;
    }

    /** Tells why the move was refused. */
    public MoveError error() {
        return error;
    }
}
