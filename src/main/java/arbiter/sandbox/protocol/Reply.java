package arbiter.sandbox.protocol;

import arbiter.api.Move;
import arbiter.api.SkippedMove;
import arbiter.api.Square;
import arbiter.api.Status;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What a program did with one call. */
public sealed interface Reply {
    Reply DONE = new Done();

    /** Whether the rest of the case is pointless. */
    static boolean endsCase(Reply reply) {
        return !(reply instanceof Returned || reply instanceof Refused);
    }

    /** The method returned. */
    sealed interface Returned extends Reply {}

    record Done() implements Returned {}

    /** From {@code pieceAt}, one for each square asked. */
    record Letters(String letters) implements Returned {}

    record Standing(Status status) implements Returned {}

    record Saved(String text) implements Returned {}

    /** A step's error may be null. */
    record Skipped(List<SkippedMove> steps) implements Returned {}

    /** In the order of their names. */
    record Squares(List<Square> squares) implements Returned {
        public static Squares of(Collection<Square> squares) {
            Map<String, Square> named = new TreeMap<>();
            for (Square square : squares) {
                named.put(square.toString(), square);
            }
            return new Squares(new ArrayList<>(named.values()));
        }
    }

    record Flag(boolean value) implements Returned {}

    record Chosen(Move move) implements Returned {}

    /** An expression's value as text: one item, or the elements of an array or collection. */
    record Printed(List<String> items) implements Returned {}

    /** Null where a value was due, or something that holds one. */
    record Unusable(String text) implements Returned {}

    /**
     * One of the API's checked exceptions.
     *
     * @param error a {@code BoardError}, a {@code MoveError} or an {@link OtherError}
     */
    record Refused(Enum<?> error, int line) implements Reply {
        public static final int NO_LINE = -1;
    }

    enum OtherError {
        INVALID_MOVE_FILE,
        /** The exception was made with null. */
        NULL
    }

    /**
     * Any other throwable.
     *
     * @param message empty when it has none
     * @param frames the student's own, innermost first
     */
    record Threw(String type, String message, List<String> frames) implements Reply {
        public boolean is(Class<? extends Throwable> kind) {
            return type.equals(kind.getName());
        }

        /** The same for two that are of one type and from one line. */
        public String place() {
            return type + (frames.isEmpty() ? "" : frames.get(0));
        }

        public String headline() {
            return message.isEmpty() ? type : type + ": " + message;
        }
    }

    /**
     * Something that the case needs is not there.
     *
     * @param offered the parameters of the members of that name which are
     */
    record Missing(What what, String name, List<String> offered) implements Reply {
        public enum What {
            CLASS,
            CONCRETE_CLASS,
            CONSTANT,
            CONSTRUCTOR,
            METHOD,
            STATIC_METHOD,
            OTHER
        }
    }

    record NotAttempted() implements Reply {}
}
