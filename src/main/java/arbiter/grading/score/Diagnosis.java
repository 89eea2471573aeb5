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
import java.util.Objects;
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
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Kind kind,
        List<Place> where) {

    public Diagnosis {
        // A result of the first release has none.
        where = Objects.requireNonNullElse(where, List.of());
    }

    /**
     * A line of the student's source.
     *
     * @param comparesStrings whether it compares a string with {@code ==} or {@code !=}
     */
    public record Place(
            String file,
            int line,
            String method,
            String code,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean comparesStrings) {}

    public Diagnosis at(List<Place> places) {
        return new Diagnosis(topic, mistake, text, cases, example, cost, kind, places);
    }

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
        return new Diagnosis(topic, mistake, text, cases, null, null, kind, List.of());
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
        return new Diagnosis(topic, mistake, text, ids, example, cost, kind, where);
    }

    public Diagnosis with(@Nullable Example smallest) {
        return new Diagnosis(topic, mistake, text, cases, smallest, cost, kind, where);
    }

    Diagnosis costing(BigDecimal points) {
        return new Diagnosis(topic, mistake, text, cases, example, points, kind, where);
    }
}
