package arbiter.grading.score;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * What an instructor adds to a run's findings.
 *
 * @param name the student's or team's, when known
 * @param commit the one that was graded, or empty
 * @param marks by task id; one for an automatic task overrides it
 * @param remarks an adjustment among them is added to the score, after lateness
 * @param released whether a person has looked at a mark that was held
 * @param unsettled whether something that a marker gave does not count yet
 */
public record Adjustments(
        String name,
        String commit,
        Map<String, BigDecimal> marks,
        Late late,
        String comment,
        List<Remark> remarks,
        boolean released,
        boolean unsettled) {
    public static final Adjustments NONE = new Adjustments(Map.of(), BigDecimal.ZERO);

    public Adjustments(Map<String, BigDecimal> marks, BigDecimal latePercent) {
        this("", "", marks, new Late(latePercent, "", ""), "", List.of(), false, false);
    }

    BigDecimal added() {
        return remarks.stream()
                .filter(remark -> remark.kind() == Remark.Kind.ADJUSTMENT)
                .map(Remark::points)
                .filter(Objects::nonNull)
                .reduce(BigDecimal.ZERO, BigDecimal::add);
    }
}
