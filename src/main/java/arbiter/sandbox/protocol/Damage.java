package arbiter.sandbox.protocol;

import java.util.Arrays;
import java.util.Random;

/** What can befall a saved file. */
public enum Damage {
    EMPTIED,
    DELETED,
    RANDOM_BYTES,
    CUT_SHORT,
    LETTER_CHANGED,
    DIGIT_CHANGED,
    BYTE_LOST,
    BYTE_REPEATED,
    /** By the file's commonest other byte, so that the text stays plausible. */
    BYTE_REPLACED;

    /** Whether it matters where in the file it strikes. */
    public boolean hasAPlace() {
        return compareTo(CUT_SHORT) >= 0;
    }

    /**
     * What is left of the bytes.
     *
     * @param percent how far into the file, from 0 to 99
     */
    public byte[] of(byte[] saved, int percent) {
        int at = saved.length * percent / 100;
        byte[] left = saved.clone();
        switch (saved.length == 0 ? EMPTIED : this) {
            case EMPTIED, DELETED -> left = new byte[0];
            case RANDOM_BYTES -> new Random(percent).nextBytes(left);
            case CUT_SHORT -> left = Arrays.copyOf(saved, at);
            // A count is a byte or two, which an even spread would mostly miss.
            case LETTER_CHANGED -> left[percent % 2 == 0 ? at : nextDigit(saved, at)] = 'q';
            case DIGIT_CHANGED -> {
                at = nextDigit(saved, at);
                char digit = percent % 2 == 0 ? '3' : '6';
                left[at] = (byte) (left[at] == digit ? '0' : digit);
            }
            case BYTE_LOST -> {
                left = Arrays.copyOf(saved, saved.length - 1);
                System.arraycopy(saved, at + 1, left, at, left.length - at);
            }
            case BYTE_REPEATED -> {
                int next = at;
                while (next < left.length - 1 && left[next] == left[at]) {
                    next++;
                }
                left[next] = left[at];
            }
            case BYTE_REPLACED -> left[at] = commonestBut(saved, saved[at]);
        }
        return left;
    }

    private static byte commonestBut(byte[] saved, byte other) {
        int[] counts = new int[256];
        int commonest = 0;
        for (byte one : saved) {
            if (one != other && ++counts[one & 0xff] > counts[commonest]) {
                commonest = one & 0xff;
            }
        }
        return (byte) commonest;
    }

    /** Or else the last byte. */
    private static int nextDigit(byte[] saved, int from) {
        int at = from;
        while (at < saved.length - 1 && !Character.isDigit(saved[at])) {
            at++;
        }
        return at;
    }
}
