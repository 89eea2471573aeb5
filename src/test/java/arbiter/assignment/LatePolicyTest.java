package arbiter.assignment;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneId;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LatePolicyTest {
    /** New York's clocks go back on 2 November 2031, and forward on 9 March. */
    @ParameterizedTest
    @CsvSource({
        "2031-11-01T23:59, 2031-11-01T23:59:30, 0",
        "2031-11-01T23:59, 2031-11-02T00:00:00, 10",
        "2031-11-01T23:59, 2031-11-02T23:30:00, 10",
        "2031-11-01T23:59, 2031-11-02T23:59:59, 10",
        "2031-11-01T23:59, 2031-11-03T00:00:00, 20",
        "2031-03-08T23:59, 2031-03-10T00:30:00, 20",
        "2031-03-01T12:00:15, 2031-03-01T12:00:16, 10"
    })
    void daysAreThoseOfTheCalendarAndADeadlineLastsItsMinute(LocalDateTime due, LocalDateTime submitted, int percent) {
        ZoneId zone = ZoneId.of("America/New_York");
        LatePolicy policy = new LatePolicy(
                due.atZone(zone).toInstant(),
                zone,
                BigDecimal.TEN,
                Duration.ofDays(1),
                Duration.ZERO,
                BigDecimal.valueOf(100));

        assertThat(policy.deduction(submitted.atZone(zone).toInstant(), policy.due()))
                .isEqualByComparingTo(BigDecimal.valueOf(percent));
    }
}
