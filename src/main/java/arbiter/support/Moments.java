package arbiter.support;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.TemporalQuery;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Dates and times as people type them, and as spreadsheets write them back. */
public final class Moments {
    private static final Pattern PARTS = Pattern.compile("(?<day>.+?)"
            + "(?:[T, ]+(?<time>\\d\\d?:\\d\\d(?::\\d\\d)?)(?:\\.\\d+)? ?(?<half>[AP]M)?)?"
            + "(?: *(?<zone>Z|UTC|(?<=[ M]|:\\d\\d|\\.\\d{1,9})[+-]\\d\\d(?::?\\d\\d)?))?");
    private static final List<DateTimeFormatter> DAYS = Stream.of(
                    "uuuu-M-d",
                    "uuuu/M/d",
                    "uuuu.M.d",
                    "uuuu年M月d[日]",
                    "d/M/uuuu",
                    "M/d/uuuu",
                    "d-M-uuuu",
                    "M-d-uuuu",
                    "d.M.uuuu",
                    "d MMM uuuu",
                    "d-MMM-uuuu",
                    "d MMMM uuuu",
                    "MMM d[,] uuuu",
                    "MMMM d[,] uuuu")
            .map(Moments::strict)
            .toList();
    private static final DateTimeFormatter FULL_CLOCK = strict("H:mm[:ss]");
    private static final DateTimeFormatter HALF_CLOCK = strict("h:mm[:ss]a");

    private Moments() {}

    /**
     * With no time it means the end of that day, and with no offset the given zone. Gives nothing for a date that reads
     * two ways, such as 3/4/2031.
     */
    public static Optional<ZonedDateTime> read(String text, ZoneId zone) {
        Matcher parts = PARTS.matcher(Quantities.normal(text).toUpperCase(Locale.ROOT));
        if (!parts.matches()) {
            return Optional.empty();
        }
        List<LocalDate> days = DAYS.stream()
                .flatMap(format -> parse(parts.group("day"), format, LocalDate::from))
                .distinct()
                .toList();
        try {
            ZoneId stated = parts.group("zone") == null ? zone : ZoneId.of(parts.group("zone"));
            return days.size() == 1
                    ? time(parts).map(time -> ZonedDateTime.of(days.get(0), time, stated))
                    : Optional.empty();
        } catch (DateTimeException impossibleOffset) {
            return Optional.empty();
        }
    }

    private static Optional<LocalTime> time(Matcher parts) {
        String time = parts.group("time");
        String half = parts.group("half");
        if (time == null) {
            return Optional.of(LocalTime.of(23, 59, 59));
        }
        return (half == null
                        ? parse(time, FULL_CLOCK, LocalTime::from)
                        : parse(time + half, HALF_CLOCK, LocalTime::from))
                .findFirst();
    }

    private static DateTimeFormatter strict(String pattern) {
        return new DateTimeFormatterBuilder()
                .parseCaseInsensitive()
                .appendPattern(pattern)
                .toFormatter(Locale.US)
                .withResolverStyle(ResolverStyle.STRICT);
    }

    private static <T> Stream<T> parse(String text, DateTimeFormatter format, TemporalQuery<T> query) {
        try {
            return Stream.of(format.parse(text, query));
        } catch (DateTimeException otherForm) {
            return Stream.empty();
        }
    }
}
