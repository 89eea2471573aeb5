package arbiter.support;

import java.util.Collection;

/** Something the user gave us is wrong. Each problem is a sentence that says where; none needs a stack trace. */
public final class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public BadInput(String problem) {
        super(problem);
    }

    public BadInput(Collection<String> problems) {
        super(String.join("\n", problems));
    }

    public BadInput(String problem, Throwable cause) {
        super(problem, cause);
    }
}
