package arbiter.grading.score;

import java.math.BigDecimal;

/**
 * What lateness costs one student.
 *
 * @param percent of the earned score
 * @param due the student's own due date, written for people; empty where nothing is deducted, or a platform keeps the times
 */
public record Late(BigDecimal percent, String due, String submitted) {
    public static final Late NONE = new Late(BigDecimal.ZERO, "", "");
}
