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
