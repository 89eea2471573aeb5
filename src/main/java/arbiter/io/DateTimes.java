package arbiter.io;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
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
