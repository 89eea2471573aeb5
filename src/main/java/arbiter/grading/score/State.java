package arbiter.grading.score;

import com.google.gson.annotations.SerializedName;
import java.util.Locale;

/** Whether a mark may go back to its student. */
public enum State {
    @SerializedName("final")
    FINAL,
    /** Marks by hand are missing. */
    @SerializedName("provisional")
    PROVISIONAL,
    /** A person must look at it first. */
    @SerializedName("held")
    HELD;

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
