package arbiter.course.marking;

/** A request that is not carried out, with the HTTP status and the words that the marker gets. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private final int status;

    Refusal(int status, String message) {
        super(message);
        this.status = status;
    }

    int status() {
        return status;
    }
}
