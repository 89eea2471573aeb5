package arbiter.submission.intake;

import arbiter.io.Message;
import java.util.List;

/** The submission cannot be run. The message tells the student what to do next. */
public sealed class NotGradable extends Exception {
    private static final long serialVersionUID = 1L;

    private final transient Message reason;

    NotGradable(Message reason) {
        super(reason.english());
        this.reason = reason;
    }

    NotGradable(Message reason, Throwable cause) {
        super(reason.english(), cause);
        this.reason = reason;
    }

    /** Whether classes of the reference were handed in, and left out. */
    public boolean bundlesReference() {
        return false;
    }

    public Message reason() {
        return reason;
    }

    /** The package that the sources need and that is nowhere, or empty. The student's IDE may have had it. */
    public String absentLibrary() {
        return getCause() instanceof NotGradable inner ? inner.absentLibrary() : "";
    }

    static final class WithoutLibrary extends NotGradable {
        private static final long serialVersionUID = 1L;
        private final String name;

        WithoutLibrary(Message errors, String name) {
            super(Message.lines(List.of(errors, Message.of("intake.library", name))));
            this.name = name;
        }

        @Override
        public String absentLibrary() {
            return name;
        }
    }

    /** An archive cannot be opened, which need not matter if the program is elsewhere. */
    static final class Damaged extends NotGradable {
        private static final long serialVersionUID = 1L;

        Damaged(Message reason, Throwable cause) {
            super(reason, cause);
        }
    }

    /** What is left without the reference's classes cannot be run. */
    static final class WithoutReference extends NotGradable {
        private static final long serialVersionUID = 1L;

        WithoutReference(Message reason, Throwable cause) {
            super(Message.lines(List.of(reason, Message.of("intake.reference"))), cause);
        }

        @Override
        public boolean bundlesReference() {
            return true;
        }
    }
}
