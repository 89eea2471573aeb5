package arbiter.bench.fairness;

import arbiter.grading.score.CaseResult;
import arbiter.io.Text;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/**
 * What one program was given.
 *
 * @param losses the points lost, by the id of each requirement that lost any
 * @param wronglyPassed the ids of cases that are shown as passed although their own point failed
 * @param unexplained the requirements that lose points with no case to show for it
 */
public record Marks(
        BigDecimal total,
        Map<String, BigDecimal> losses,
        List<CaseResult> notPassed,
        List<String> wronglyPassed,
        List<String> unexplained) {

    /** The losses that a change added, so that a correct program's own are not held against its faults. */
    public Map<String, BigDecimal> lossesBeyond(Marks correct) {
        Map<String, BigDecimal> added = new LinkedHashMap<>();
        losses.forEach((id, lost) -> {
            BigDecimal more = lost.subtract(correct.losses.getOrDefault(id, BigDecimal.ZERO));
            if (more.signum() > 0) {
                added.put(id, more);
            }
        });
        return added;
    }

    /** Without the failed cases, which are too large to keep for hundreds of programs. */
    Marks withoutCases() {
        return new Marks(total, losses, List.of(), wronglyPassed, unexplained);
    }

    static String describe(Map<String, BigDecimal> losses) {
        StringJoiner text = new StringJoiner(", ").setEmptyValue("nothing");
        losses.forEach((id, lost) -> text.add(Text.number(lost) + " in " + id));
        return text.toString();
    }
}
