package arbiter.io;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Dates and times as people type them, and as spreadsheets write them back. */
public final class DateTimes {
    private static final String DAY =
            "[EEEE[,] ][uuuu-M-d][uuuu/M/d][uuuu.M.d][uuuu年M月d[日][ EEEE]][d.M.uuuu][d[.] ['de' ]MMMM ['de' ]uuuu][d MMM uuuu][d-MMM-uuuu][MMMM d[,] uuuu][MMM d[,] uuuu]";
    private static final List<DateTimeFormatter> FORMS = Stream.of("en-US", "de", "fr", "es", "zh")
            .flatMap(language -> Stream.of("[d/M/uuuu][d-M-uuuu]", "[M/d/uuuu][M-d-uuuu]")
                    .map(order -> new DateTimeFormatterBuilder()
                            .parseCaseInsensitive()
                            .appendPattern(DAY + order + "['T'][,][ ][XXX][h:mm[:ss][ ]a][H:mm[:ss]]")
                            .appendFraction(ChronoField.NANO_OF_SECOND, 0, 9, true)
                            .appendPattern("[ ][XXX][XX][X][VV]")
                            .toFormatter(Locale.forLanguageTag(language))
                            .withResolverStyle(ResolverStyle.STRICT)))
            .toList();

    private DateTimes() {}

    /** With no time it means the end of that day, and with no offset the given zone. Gives nothing for a date that reads two ways, such as 3/4/2031. */
    public static Optional<ZonedDateTime> read(String text, ZoneId zone) {
        List<ZonedDateTime> readings = FORMS.stream()
                .flatMap(form -> read(Quantities.normal(text), form, zone))
                .distinct()
                .toList();
        return readings.size() == 1 ? Optional.of(readings.get(0)) : Optional.empty();
    }

    /** Nothing unless the text names its offset or zone. */
    public static Optional<ZonedDateTime> readWithOffset(String text) {
        return read(text, ZoneOffset.MAX).filter(time -> !time.getZone().equals(ZoneOffset.MAX));
    }

    /** The last moment of a deadline. One of 23:59 lasts for as long as a clock shows 23:59. */
    public static Instant endOf(Instant deadline) {
        return deadline.getEpochSecond() % 60 == 0
                ? deadline.truncatedTo(ChronoUnit.MINUTES).plusSeconds(60).minusNanos(1)
                : deadline;
    }

    /** People count such a time on the calendar, so that a change of the clocks does not shorten it. */
    public static boolean isWholeDays(Duration time) {
        return time.equals(Duration.ofDays(time.toDays()));
    }

    public static String write(Instant moment, ZoneId zone) {
        return DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm xxx", Locale.ROOT).format(moment.atZone(zone));
    }

    private static Stream<ZonedDateTime> read(String text, DateTimeFormatter form, ZoneId zone) {
        try {
            TemporalAccessor read = form.parse(text);
            return Stream.of(ZonedDateTime.of(
                    LocalDate.from(read),
                    Objects.requireNonNullElse(read.query(TemporalQueries.localTime()), LocalTime.MAX)
                            .withNano(0),
                    Objects.requireNonNullElse(read.query(TemporalQueries.zone()), zone)));
        } catch (DateTimeException otherForm) {
            return Stream.empty();
        }
    }
}
