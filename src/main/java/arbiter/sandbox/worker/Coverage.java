package arbiter.sandbox.worker;

import java.util.Base64;
import java.util.BitSet;

/** Which marks a program's traced classes have passed. They are traced only in a run that is not scored. */
public final class Coverage {
    public static final int MOST_MARKS = 1 << 16;
    private static final BitSet PASSED = new BitSet(MOST_MARKS);

    private Coverage() {}

    public static void pass(int mark) {
        PASSED.set(mark);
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
