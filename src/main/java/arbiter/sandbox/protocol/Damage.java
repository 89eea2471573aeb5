package arbiter.sandbox.protocol;

import java.util.Arrays;
import java.util.Random;

/** What can befall a saved file. */
public enum Damage {
    EMPTIED,
    CUT_IN_HALF,
    LETTERS_IN_THE_MIDDLE,
    RANDOM_BYTES,
    DELETED,
    CUT_NEAR_THE_END,
    NINES_AT_THE_START,
    CUT_NEAR_THE_START,
    LETTERS_AT_THE_END;

    /** What is left of the bytes. */
    public byte[] of(byte[] saved) {
        int length = saved.length;
        byte[] left = saved.clone();
        switch (this) {
            case EMPTIED, DELETED -> left = new byte[0];
            case CUT_IN_HALF -> left = Arrays.copyOf(saved, length / 2);
            case CUT_NEAR_THE_END -> left = Arrays.copyOf(saved, length * 7 / 8);
            case CUT_NEAR_THE_START -> left = Arrays.copyOf(saved, length / 8);
            case LETTERS_IN_THE_MIDDLE -> Arrays.fill(left, length / 2, Math.min(length, length / 2 + 3), (byte) 'q');
            case LETTERS_AT_THE_END -> Arrays.fill(left, Math.max(0, length - 4), length, (byte) 'q');
            case NINES_AT_THE_START -> Arrays.fill(left, 0, length / 4, (byte) '9');
            case RANDOM_BYTES -> new Random(length).nextBytes(left);
        }
        return left;
    }
}
