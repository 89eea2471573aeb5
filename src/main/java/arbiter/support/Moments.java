package arbiter.support;

import static java.util.stream.Collectors.joining;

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
    private static final List<Locale> LANGUAGES =
            List.of(Locale.US, Locale.GERMAN, Locale.FRENCH, Locale.forLanguageTag("es"), Locale.CHINESE);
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
                    "d[.] ['de' ]MMMM ['de' ]uuuu",
                    "MMM d[,] uuuu",
                    "MMMM d[,] uuuu")
            .flatMap(pattern -> LANGUAGES.stream()
                    .limit(pattern.contains("MMMM") ? LANGUAGES.size() : 1)
                    .map(language -> strict(pattern, language)))
            .toList();
    private static final Pattern WEEKDAY = Pattern.compile(LANGUAGES.stream()
            .flatMap(language -> Stream.of(java.time.DayOfWeek.values())
                    .map(day -> day.getDisplayName(java.time.format.TextStyle.FULL, language)
                            .toUpperCase(Locale.ROOT)))
            .collect(joining("|", "(?:", "),? ?")));
    private static final DateTimeFormatter FULL_CLOCK = strict("H:mm[:ss]", Locale.US);
    private static final DateTimeFormatter HALF_CLOCK = strict("h:mm[:ss]a", Locale.US);

    private Moments() {}

    /**
     * With no time it means the end of that day, and with no offset the given zone. Gives nothing for a date that reads
     * two ways, such as 3/4/2031.
     */
    public static Optional<ZonedDateTime> read(String text, ZoneId zone) {
        Matcher parts = PARTS.matcher(WEEKDAY.matcher(Quantities.normal(text).toUpperCase(Locale.ROOT))
                .replaceFirst(""));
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

    private static DateTimeFormatter strict(String pattern, Locale language) {
        return new DateTimeFormatterBuilder()
                .parseCaseInsensitive()
                .appendPattern(pattern)
                .toFormatter(language)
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
