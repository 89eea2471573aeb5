package arbiter.course.marks;

import java.util.List;

/**
 * One act of a marker, which is never changed or removed.
 *
 * @param work the fingerprint of the files that were marked
 * @param replaces the ids of the entries that the marker had in front of them
 */
public record Entry(
        int format,
        String id,
        String time,
        String marker,
        String work,
        Subject subject,
        Value value,
        List<String> replaces) {
    public static final int FORMAT = 1;
}
