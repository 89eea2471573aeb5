package arbiter.grading.score;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What became of a case. */
public enum Outcome {
    PASSED,
    FAILED,
    CRASHED,
    TIMED_OUT,
    NOT_ATTEMPTED,
    GRADER_ERROR;

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Whether the student has something to mend. */
    public boolean wrong() {
        return this == FAILED || this == CRASHED || this == TIMED_OUT;
    }
}
