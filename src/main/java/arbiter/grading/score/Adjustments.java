package arbiter.grading.score;

import java.math.BigDecimal;
import java.util.Map;

/**
 * What an instructor adds to a run's findings.
 *
 * @param marks by task id
 * @param latePercent of the earned score, to deduct
 */
public record Adjustments(Map<String, BigDecimal> marks, BigDecimal latePercent, String comment) {
    public static final Adjustments NONE = new Adjustments(Map.of(), BigDecimal.ZERO, "");
}
