package arbiter.intake;

/** The submission cannot be run. The message tells the student what to do next. */
public sealed class NotGradable extends Exception {
    private static final long serialVersionUID = 1L;

    NotGradable(String reason) {
        super(reason);
    }

    NotGradable(String reason, Throwable cause) {
        super(reason, cause);
    }

    /** Whether classes of the reference were handed in, and left out. */
    public boolean bundlesReference() {
        return false;
    }

    public String reason() {
        return String.valueOf(getMessage());
    }

    /** An archive cannot be opened, which need not matter if the program is elsewhere. */
    static final class Damaged extends NotGradable {
        private static final long serialVersionUID = 1L;

        Damaged(String reason, Throwable cause) {
            super(reason, cause);
        }
    }

    /** What is left without the reference's classes cannot be run. */
    static final class WithoutReference extends NotGradable {
        private static final long serialVersionUID = 1L;

        WithoutReference(String reason, Throwable cause) {
            super(reason + "\nThe reference's classes were left out, as they are not your work.", cause);
        }

        @Override
        public boolean bundlesReference() {
            return true;
        }
    }
}
