package arbiter.io;

import java.util.Collection;

/** Something the user gave us is wrong. Each problem is a sentence that says where; none needs a stack trace. */
public final class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Message problem;

    /** A problem that a student or player may meet. */
    public BadInput(Message problem) {
        super(problem.english());
        this.problem = problem;
    }

    public BadInput(String problem) {
        this(Message.verbatim(problem));
    }

    public BadInput(Collection<String> problems) {
        this(String.join("\n", problems));
    }

    public BadInput(String problem, Throwable cause) {
        super(problem, cause);
        this.problem = Message.verbatim(problem);
    }

    public Message problem() {
        return problem;
    }
}
