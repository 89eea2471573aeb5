package arbiter.course.marks;

import arbiter.io.OmittedIfUnset;
import com.google.gson.annotations.JsonAdapter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One act of a marker, which is never changed or removed.
 *
 * @param work the fingerprint of the files that were marked
 * @param replaces the ids of the entries that the marker built on
 * @param undoes the id of an entry that is to count as never made; this one then says nothing else
 */
public record Entry(
        int format,
        String id,
        String time,
        String marker,
        String work,
        Subject subject,
        Value value,
        List<String> replaces,

        @JsonAdapter(value = OmittedIfUnset.class, nullSafe = false) @Nullable
        String undoes) {
    public static final int FORMAT = 1;
}
