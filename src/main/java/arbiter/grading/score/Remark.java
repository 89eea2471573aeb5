package arbiter.grading.score;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * Something that a marker tells the student. Fields that do not apply are empty.
 *
 * @param place a source file and line
 * @param code the text of that line
 */
public record Remark(
        Kind kind, String task, String text, @Nullable BigDecimal points, String place, String code) {
    public enum Kind {
        @JsonProperty("item")
        ITEM,
        @JsonProperty("override")
        OVERRIDE,
        @JsonProperty("adjustment")
        ADJUSTMENT,
        @JsonProperty("comment")
        COMMENT
    }

    public Remark(Kind kind, String task, String text, @Nullable BigDecimal points) {
        this(kind, task, text, points, "", "");
    }
}
