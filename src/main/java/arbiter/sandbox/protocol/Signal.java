package arbiter.sandbox.protocol;

import java.util.List;

/** What a worker sends. Frames are the student's own, innermost first. */
public sealed interface Signal {
    /** The most that a program may print in one case. */
    int MOST_OUTPUT_MEGABYTES = 8;

    /**
     * It has started, and no student code has run yet.
     *
     * @param swingFault why Swing could not start, or empty
     */
    record Ready(String swingFault) implements Signal {}

    record Answer(Reply reply) implements Signal {}

    /** @param place where a question was asked, or empty */
    record Noticed(Effect effect, String place) implements Signal {}

    record Output(String text) implements Signal {}

    /** Where a call that is taking long has got to. */
    record Where(List<String> frames) implements Signal {}

    /** The program called {@code System.exit}. */
    record Exited(List<String> frames) implements Signal {}

    record Aborted(Limit limit, List<String> frames) implements Signal {}

    /** Closes a case. */
    record End(Leftover leftover) implements Signal {}

    /** Why a JVM is unfit for another case. */
    enum Leftover {
        NONE,
        THREADS,
        MEMORY
    }
}
