package arbiter.course.marks;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a marker said of a subject. Fields that do not apply are null or empty; with all so, what was said before is withdrawn.
 *
 * @param ticks the ids of the ticked items; an empty list is a mark too
 * @param points a number; with ticks, the one that they are added to
 * @param text a comment, or the reason for a number
 * @param place the source file and line that a comment is on
 * @param code the text of that line
 */
public record Value(@Nullable List<String> ticks, @Nullable BigDecimal points, String text, String place, String code) {
    public Value {
        ticks = ticks == null ? null : ticks.stream().distinct().sorted().toList();
        points = points == null ? null : points.setScale(2, RoundingMode.HALF_UP);
        text = Objects.requireNonNullElse(text, "").strip();
        place = Objects.requireNonNullElse(place, "");
        code = Objects.requireNonNullElse(code, "");
    }

    public boolean withdraws() {
        return ticks == null && points == null && text.isEmpty();
    }
}
