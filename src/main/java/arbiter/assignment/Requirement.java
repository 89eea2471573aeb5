package arbiter.assignment;

import arbiter.game.Topic;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;

/**
 * One thing that a task asks for, with points of its own.
 *
 * @param topics the kinds of fault that are charged to it, wherever they show
 */
public record Requirement(String id, String title, BigDecimal points, List<Topic> topics, Curve curve) {
    /**
     * What faults cost.
     *
     * @param least the part of the points that any fault costs
     * @param uselessAt the part of the rules that, once broken, costs all of them
     * @param forgives the part of the cases that may fail at no cost
     */
    public record Curve(BigDecimal least, BigDecimal uselessAt, BigDecimal forgives) {
        public static final Curve DEFAULT = new Curve(
                BigDecimal.ONE.divide(BigDecimal.valueOf(3), 12, RoundingMode.DOWN),
                new BigDecimal("0.75"),
                BigDecimal.ZERO);
    }

    public Requirement worth(BigDecimal other) {
        return new Requirement(id, title, other, topics, curve);
    }

    /** The requirements in their present proportions, in hundredths that add up exactly to the points given. */
    public static List<Requirement> sharing(BigDecimal points, List<Requirement> all) {
        List<Requirement> scaled = new ArrayList<>();
        BigDecimal left = points;
        BigDecimal weight = all.stream().map(Requirement::points).reduce(BigDecimal.ZERO, BigDecimal::add);
        for (Requirement one : all) {
            BigDecimal share =
                    weight.signum() == 0 ? left : left.multiply(one.points()).divide(weight, 2, RoundingMode.HALF_UP);
            scaled.add(one.worth(share));
            left = left.subtract(share);
            weight = weight.subtract(one.points());
        }
        return scaled;
    }
}
