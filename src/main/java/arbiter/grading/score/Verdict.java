package arbiter.grading.score;

import com.google.gson.annotations.SerializedName;
import java.util.Locale;

/** What became of a submission. */
public enum Verdict {
    @SerializedName("graded")
    GRADED,
    @SerializedName("not-gradable")
    NOT_GRADABLE,
    /** Our fault or the machine's: there is no score, and the submission is to be run again. */
    @SerializedName("grader-error")
    GRADER_ERROR;

    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
