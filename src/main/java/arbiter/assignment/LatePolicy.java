package arbiter.assignment;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;

/**
 * What lateness costs.
 *
 * @param zone the zone of the due date, in which times that name none are read
 * @param percent of the earned score, for each period or part of one
 * @param grace lateness up to this is forgiven
 * @param mostPercent the largest deduction
 */
public record LatePolicy(
        Instant due, ZoneId zone, BigDecimal percent, Duration period, Duration grace, BigDecimal mostPercent) {
    /** The percentage to deduct. */
    public BigDecimal deduction(Instant submitted, Instant ownDue) {
        Duration late = Duration.between(ownDue, submitted);
        if (late.compareTo(grace) <= 0) {
            return BigDecimal.ZERO;
        }
        long periods = late.minusNanos(1).dividedBy(period) + 1;
        return percent.multiply(BigDecimal.valueOf(periods)).min(mostPercent);
    }
}
