package arbiter.support;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Numbers, lengths of time and dates as people type them. Each reader gives nothing when it is not sure. */
public final class Quantities {
    private static final Pattern AMOUNT = Pattern.compile("(\\d{1,9}(?:\\.\\d{1,6})?) *([a-z]*)");
    private static final Pattern MOMENT = Pattern.compile(
            "(\\d{4})[-/.年](\\d\\d?)[-/.月](\\d\\d?)日?(?:[T ]+(\\d\\d?):(\\d\\d)(?::(\\d\\d)(?:\\.\\d+)?)?)? *(Z|UTC|[+-]\\d\\d(?::?\\d\\d)?)?");

    private Quantities() {}

    /** A number that is not negative. A decimal comma is read unless three digits follow it, as in 1,000. */
    public static Optional<BigDecimal> number(String text) {
        String plain = normal(text).replaceFirst("^\\+", "").replaceFirst(",(?=\\d\\d?$)", ".");
        return plain.matches("\\d{1,9}(\\.\\d{0,17})?|\\.\\d{1,17}")
                ? Optional.of(new BigDecimal(plain))
                : Optional.empty();
    }

    public static Optional<Duration> duration(String text) {
        return amount(text, unit -> switch (unit) {
                    case "ms" -> 1;
                    case "s", "sec", "second", "seconds" -> 1000;
                    case "m", "min", "minute", "minutes" -> 60_000;
                    case "h", "hour", "hours" -> 3_600_000;
                    case "d", "day", "days" -> 86_400_000;
                    default -> 0;
                })
                .filter(millis -> millis < Duration.ofDays(1000).toMillis())
                .map(Duration::ofMillis);
    }

    public static Optional<Long> bytes(String text) {
        return amount(text, unit -> switch (unit) {
            case "m", "mb", "mib" -> 1 << 20;
            case "g", "gb", "gib" -> 1 << 30;
            default -> 0;
        });
    }

    private static Optional<Long> amount(String text, ToIntFunction<String> unitSize) {
        Matcher amount = AMOUNT.matcher(normal(text).toLowerCase(Locale.ROOT));
        int size = amount.matches() ? unitSize.applyAsInt(amount.group(2)) : 0;
        return size == 0
                ? Optional.empty()
                : Optional.of(new BigDecimal(amount.group(1))
                        .multiply(BigDecimal.valueOf(size))
                        .longValue());
    }

    /** A date with the year first. With no time it means the end of that day, and with no offset the given zone. */
    public static Optional<ZonedDateTime> moment(String text, ZoneId zone) {
        Matcher parts = MOMENT.matcher(normal(text).toUpperCase(Locale.ROOT));
        if (!parts.matches()) {
            return Optional.empty();
        }
        IntUnaryOperator part = group -> Integer.parseInt(Objects.toString(parts.group(group), "0"));
        try {
            LocalDate day = LocalDate.of(part.applyAsInt(1), part.applyAsInt(2), part.applyAsInt(3));
            LocalDateTime time = parts.group(4) == null
                    ? day.atTime(23, 59, 59)
                    : day.atTime(part.applyAsInt(4), part.applyAsInt(5), part.applyAsInt(6));
            return Optional.of(time.atZone(parts.group(7) == null ? zone : ZoneId.of(parts.group(7))));
        } catch (DateTimeException impossible) {
            return Optional.empty();
        }
    }

    /** Full-width digits and no-break spaces become plain ones. */
    public static String normal(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .replace("\u200B", "")
                .strip();
    }
}
