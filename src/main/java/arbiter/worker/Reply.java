package arbiter.worker;

/** What a program did with one call. */
public record Reply(Kind kind, String text) {
    public static final Reply DONE = new Reply(Kind.RETURNED, "");

    public enum Kind {
        /** The text is the value; empty for a void method. */
        RETURNED,
        /** One of the API's checked exceptions. The text is the error's name and, for a board, a space and the line. */
        REFUSED,
        /** Any other throwable. The text is its class and message, then the student's own frames, one a line. */
        THREW,
        /** A class or member that the case needs is not there. The text names it. */
        MISSING,
        NOT_ATTEMPTED
    }

    /** Whether the rest of the case is pointless. */
    public boolean endsCase() {
        return kind != Kind.RETURNED && kind != Kind.REFUSED;
    }
}
