package arbiter.bench.fairness;

/** Edits that find no single place in a program, or leave it so that it does not compile. */
public final class BadEdit extends RuntimeException {
    private static final long serialVersionUID = 1L;

    BadEdit(String reason) {
        super(reason);
    }
}
