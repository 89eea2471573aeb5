package arbiter.assignment;

import arbiter.io.DateTimes;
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
        Instant last = DateTimes.endOf(ownDue);
        if (!submitted.isAfter(last.plus(grace))) {
            return BigDecimal.ZERO;
        }
        Duration late = DateTimes.isWholeDays(period)
                ? Duration.between(
                        last.atZone(zone).toLocalDateTime(),
                        submitted.atZone(zone).toLocalDateTime())
                : Duration.between(last, submitted);
        long periods = Math.max(1, late.minusNanos(1).dividedBy(period) + 1);
        return percent.multiply(BigDecimal.valueOf(periods)).min(mostPercent);
    }
}
