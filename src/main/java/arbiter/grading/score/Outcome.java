package arbiter.grading.score;

import com.google.gson.annotations.SerializedName;
import java.util.Locale;

/** What became of a case. */
public enum Outcome {
    @SerializedName("passed")
    PASSED,
    @SerializedName("failed")
    FAILED,
    @SerializedName("crashed")
    CRASHED,
    @SerializedName("timed-out")
    TIMED_OUT,
    @SerializedName("not-attempted")
    NOT_ATTEMPTED,
    @SerializedName("grader-error")
    GRADER_ERROR;

    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Whether the student has something to mend. */
    public boolean wrong() {
        return this == FAILED || this == CRASHED || this == TIMED_OUT;
    }
}
