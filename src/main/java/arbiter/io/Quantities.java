package arbiter.io;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Numbers, sizes and lengths of time as people type them. Each reader gives nothing when it is not sure. */
public final class Quantities {
    private static final Pattern AMOUNT = Pattern.compile("(\\d{1,9}(?:\\.\\d{1,6})?) *([a-z]*)");

    private Quantities() {}

    /** A number that is not negative. A decimal comma is read unless three digits follow it, as in 1,000. */
    public static Optional<BigDecimal> number(String text) {
        String plain = normal(text).replaceFirst("^\\+", "").replaceFirst(",(?=\\d\\d?$)", ".");
        return plain.matches("\\d{1,9}(\\.\\d{0,17})?([eE][+-]?0?\\d)?|\\.\\d{1,17}")
                ? Optional.of(new BigDecimal(new BigDecimal(plain).toPlainString()))
                : Optional.empty();
    }

    /** A number that may have a minus sign, of any of the kinds that people type. */
    public static Optional<BigDecimal> signedNumber(String text) {
        String unsigned = normal(text).replaceFirst("^[-−–] ?", "");
        return number(unsigned).map(size -> unsigned.equals(normal(text)) ? size : size.negate());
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

    /** Full-width digits and no-break spaces become plain ones. */
    public static String normal(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .replace("\u200B", "")
                .strip();
    }
}
