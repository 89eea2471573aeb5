package arbiter.grading.score;

import com.google.gson.annotations.SerializedName;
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
        @SerializedName("item")
        ITEM,
        @SerializedName("override")
        OVERRIDE,
        @SerializedName("adjustment")
        ADJUSTMENT,
        @SerializedName("comment")
        COMMENT
    }

    public Remark(Kind kind, String task, String text, @Nullable BigDecimal points) {
        this(kind, task, text, points, "", "");
    }
}
