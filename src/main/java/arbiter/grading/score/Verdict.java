package arbiter.grading.score;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What became of a submission. */
public enum Verdict {
    GRADED,
    NOT_GRADABLE,
    /** Our fault or the machine's: there is no score, and the submission is to be run again. */
    GRADER_ERROR;

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
