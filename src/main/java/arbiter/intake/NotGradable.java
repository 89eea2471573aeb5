package arbiter.intake;

/** The submission cannot be run. The message tells the student what to do next. */
public final class NotGradable extends Exception {
    private static final long serialVersionUID = 1L;

    NotGradable(String reason) {
        super(reason);
    }

    NotGradable(String reason, Throwable cause) {
        super(reason, cause);
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
