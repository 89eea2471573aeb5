package arbiter.grading.score;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;

/**
 * What an instructor adds to a run's findings.
 *
 * @param name the student's or team's, when known
 * @param marks by task id; one for an automatic task overrides it
 * @param added to the score, after lateness
 * @param latePercent of the earned score, to deduct
 */
public record Adjustments(
        String name,
        Map<String, BigDecimal> marks,
        BigDecimal added,
        BigDecimal latePercent,
        String comment,
        List<Remark> remarks) {
    public static final Adjustments NONE = new Adjustments(Map.of(), BigDecimal.ZERO);

    public Adjustments(Map<String, BigDecimal> marks, BigDecimal latePercent) {
        this("", marks, BigDecimal.ZERO, latePercent, "", List.of());
    }
}
