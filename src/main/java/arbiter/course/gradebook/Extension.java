package arbiter.course.gradebook;

import arbiter.io.DateTimes;
import arbiter.io.Quantities;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;

/** More time for one student or team: a new due date, or a length of time. */
public sealed interface Extension {
    Instant applyTo(ZonedDateTime due);

    record Until(Instant moment) implements Extension {
        @Override
        public Instant applyTo(ZonedDateTime due) {
            return moment;
        }
    }

    record By(Duration more) implements Extension {
        @Override
        public Instant applyTo(ZonedDateTime due) {
            return (DateTimes.isWholeDays(more) ? due.plusDays(more.toDays()) : due.plus(more)).toInstant();
        }
    }

    /** Reads a cell, in which a bare number counts days. A cell that cannot be read is added to the problems. */
    static Optional<Extension> read(String cell, ZoneId zone, String place, List<String> problems) {
        Optional<Extension> read = Quantities.duration(
                        Quantities.number(cell).map(days -> days + "d").orElse(cell))
                .<Extension>map(By::new)
                .or(() -> DateTimes.read(cell, zone).map(moment -> new Until(moment.toInstant())));
        if (read.isEmpty() && !cell.isEmpty()) {
            problems.add(place + ": the extension '" + cell
                    + "' must be a time such as 2d or 36h, or a date with the year first, such as 2031-03-16 23:59");
        }
        return read;
    }
}
