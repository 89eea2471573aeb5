package arbiter.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DateTimesTest {
    private static final ZoneOffset BEIJING = ZoneOffset.ofHours(8);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2031-03-18 20:30             | 2031-03-18T12:30:00Z
            2031/3/18 20:30:15           | 2031-03-18T12:30:15Z
            2031年3月18日 20:30           | 2031-03-18T12:30:00Z
            3/18/2031 8:30 PM            | 2031-03-18T12:30:00Z
            18/03/2031 20:30             | 2031-03-18T12:30:00Z
            4.3.2031 20:30               | 2031-03-04T12:30:00Z
            3/3/2031 12:05 am            | 2031-03-02T16:05:00Z
            18 Mar 2031 20:30            | 2031-03-18T12:30:00Z
            March 18, 2031, 20:30        | 2031-03-18T12:30:00Z
            2031-03-18                   | 2031-03-18T15:59:59Z
            18-03-2031                   | 2031-03-18T15:59:59Z
            2031-03-18 -05:00            | 2031-03-19T04:59:59Z
            2031-03-18T20:30:00.123-0500 | 2031-03-19T01:30:00Z
            2031-03-18T20:30:00Z         | 2031-03-18T20:30:00Z
            """)
    void aDateThatReadsOneWayIsRead(String typed, Instant meant) {
        assertThat(DateTimes.read(typed, BEIJING).map(ZonedDateTime::toInstant)).contains(meant);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "3/4/2031", "18/3/31", "2031-02-30", "2031-03-18 25:00", "2031-03-18 9:00 +99", "47925.35"})
    void anyOtherIsNotGuessed(String typed) {
        assertThat(DateTimes.read(typed, BEIJING)).isEmpty();
    }
}
