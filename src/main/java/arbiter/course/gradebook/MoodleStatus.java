package arbiter.course.gradebook;

import arbiter.io.DateTimes;
import arbiter.io.Quantities;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The cell of Moodle's worksheet that says how a submission stands. Only its dates are read in other languages than English. */
record MoodleStatus(String text) {
    private static final Pattern LAST_DATE = Pattern.compile(".*?[:：] *(\\D*\\d.*)");
    private static final Pattern LATE = Pattern.compile("- (\\d+ [a-z]+)(?: (\\d+ [a-z]+))? late");
    /** No two time zones are further apart. */
    private static final Duration WIDEST_ZONES = Duration.ofHours(26);

    boolean isDraft() {
        return text.startsWith("Draft");
    }

    Optional<Instant> extension(ZoneId zone) {
        Matcher date = LAST_DATE.matcher(text);
        return date.matches() ? DateTimes.read(date.group(1), zone).map(ZonedDateTime::toInstant) : Optional.empty();
    }

    /** To the hour at least. Nothing where the cell does not say. */
    private Optional<Duration> lateBy() {
        Matcher late = LATE.matcher(text);
        if (!late.find()) {
            return Optional.of(Duration.ZERO).filter(any -> text.startsWith("Submitted for grading"));
        }
        return length(late.group(1))
                .map(larger -> larger.plus(Optional.ofNullable(late.group(2))
                        .flatMap(MoodleStatus::length)
                        .orElse(Duration.ZERO)));
    }

    private static Optional<Duration> length(String amount) {
        return Quantities.duration(amount.replaceFirst("s$", ""));
    }

    /**
     * The worksheet's times are in the zone of whoever downloaded it, which it does not name. Gives the time that agrees with
     * this cell, where another zone would explain the difference.
     */
    Instant agreeing(Instant read, Instant due) {
        Optional<Duration> stated = lateBy();
        Duration excess = Duration.between(due.plus(stated.orElse(Duration.ZERO)), read);
        if (stated.isEmpty() || excess.abs().compareTo(WIDEST_ZONES) > 0) {
            return read;
        }
        if (stated.get().isZero()) {
            return read.isAfter(due) ? due : read;
        }
        // The worksheet's times have no seconds.
        return read.minus(Duration.ofHours(Math.floorDiv(excess.toMinutes() + 1, 60)));
    }
}
