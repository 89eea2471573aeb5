package arbiter.assignment;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;

/**
 * One thing that a task asks for, with points of its own.
 *
 * @param topics the kinds of fault that are charged to it, wherever they show
 */
public record Requirement(String id, String title, BigDecimal points, List<String> topics, Curve curve) {
    /**
     * What faults cost.
     *
     * @param least the part of the points that any fault costs
     * @param uselessAt the part of the rules that, once broken, costs all of them
     */
    public record Curve(BigDecimal least, BigDecimal uselessAt) {
        public static final Curve DEFAULT =
                new Curve(BigDecimal.ONE.divide(BigDecimal.valueOf(3), 12, RoundingMode.DOWN), new BigDecimal("0.75"));
    }
}
