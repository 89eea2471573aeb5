package arbiter.sandbox.worker;

import arbiter.api.Move;
import arbiter.api.Square;
import java.util.Base64;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Which marks a program's traced classes have passed. They are traced only in a run that is not scored. */
public final class Coverage {
    public static final int MOST_MARKS = 1 << 16;
    private static final BitSet PASSED = new BitSet(MOST_MARKS);

    /** A real project may well look at every square for every square. */
    private static final int MOST_LINES_TRACED = 40_000_000;

    /** Many edits loop for ever, so each gets far fewer steps, unless the program was seen to need more. */
    private static final int LEAST_STEPS_ALLOWED = 2_000_000;

    private static int lines;
    private static int steps;
    private static int stepsAllowed = LEAST_STEPS_ALLOWED;

    private Coverage() {}

    /** Ends a call that seems endless, with its marks kept. */
    public static void pass(int mark) {
        PASSED.set(mark);
        if (++lines > MOST_LINES_TRACED) {
            throw new StackOverflowError();
        }
    }

    /** Passes the first mark if a relation of {@link Edits#compare} holds, or else the second. */
    public static void compare(int left, int right, int relation, int first) {
        PASSED.set(Edits.holds(left, right, relation) ? first : first + 1);
    }

    /** Passes the first mark for one object, or else the second; and the third if {@code ==} tells two equal strings, squares or moves apart. */
    @SuppressWarnings("ReferenceEquality")
    public static void compare(@Nullable Object left, @Nullable Object right, int first) {
        PASSED.set(left == right ? first : first + 1);
        if ((left instanceof String || left instanceof Square || left instanceof Move)
                && left != right
                && left.equals(right)) {
            PASSED.set(first + 2);
        }
    }

    /** Ends an edited call that seems endless, long before its time would. */
    public static void step() {
        if (++steps > stepsAllowed) {
            throw new StackOverflowError();
        }
    }

    static void startCall() {
        if (lines <= MOST_LINES_TRACED) {
            stepsAllowed = Math.max(stepsAllowed, lines);
        }
        lines = 0;
        steps = 0;
    }

    /** The marks since the last time of asking. */
    static String take() {
        String marks = Base64.getEncoder().encodeToString(PASSED.toByteArray());
        PASSED.clear();
        return marks;
    }

    public static BitSet read(String marks) {
        try {
            return BitSet.valueOf(Base64.getDecoder().decode(marks));
        } catch (IllegalArgumentException garbled) {
            return new BitSet();
        }
    }
}
