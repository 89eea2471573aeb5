package arbiter.grading.score;

import arbiter.io.Language;
import arbiter.io.Message;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonValue;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One cause of failures.
 *
 * @param mistake the catalogued mistake that explains them; empty when the text only says what they have in common
 * @param cost in points, once the result is scored
 * @param cases the ids of the failed cases
 */
public record Diagnosis(
        String topic,
        String mistake,
        Message text,
        List<String> cases,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Example example,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable BigDecimal cost,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Kind kind) {
    /** A result of the first release has none. */
    public enum Kind {
        NOT_WRITTEN,
        MISTAKE,
        CRASH,
        UNEXPLAINED;

        @JsonValue
        public String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    public static Diagnosis of(Kind kind, String topic, String mistake, Message text, List<String> cases) {
        return new Diagnosis(topic, mistake, text, cases, null, null, kind);
    }
    /**
     * The smallest failure found, which is no case of the assignment's.
     *
     * @param files a case file with its board and move files, by name
     */
    public record Example(Message message, Evidence evidence, Map<String, String> files) {}

    @JsonProperty("text_zh")
    String textZh() {
        return new Language("zh").say(text);
    }

    public Diagnosis explaining(List<String> ids) {
        return new Diagnosis(topic, mistake, text, ids, example, cost, kind);
    }

    public Diagnosis with(Example smallest) {
        return new Diagnosis(topic, mistake, text, cases, smallest, cost, kind);
    }

    Diagnosis costing(BigDecimal points) {
        return new Diagnosis(topic, mistake, text, cases, example, points, kind);
    }
}
