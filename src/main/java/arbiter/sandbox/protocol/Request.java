package arbiter.sandbox.protocol;

import java.util.List;
import java.util.Set;

/**
 * One case, as a worker gets it.
 *
 * @param declined the places of the questions that are to be answered with no
 */
public record Request(Mode mode, Set<String> declined, List<Call> calls) {

    public enum Mode {
        /** On the classes that earlier cases used, with the replies sent together. */
        SHARED,
        /** Every new game on classes whose static fields are as at a fresh start, with each reply sent at once. */
        ALONE,
        /** As {@link #ALONE}, and the start of what the program prints is sent too. */
        ECHOING,

        /** As {@link #SHARED}, on classes that report their lines. Only {@link #EDITED} may follow. */
        TRACED,
        /** As {@link #SHARED}, on classes that hold small edits, with the one that the first call names. No other mode may follow. */
        EDITED,
        /** On the game that the last case left. */
        CONTINUED;

        /** The folder in the program's own that holds the changed classes; empty for the classes as they are. */
        public String folder() {
            return this == TRACED ? "traced" : this == EDITED ? "edited" : "";
        }
    }
}
