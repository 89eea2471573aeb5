package arbiter.grading.score;

import arbiter.game.Topic;
import arbiter.io.Message;
import arbiter.io.OmittedIfUnset;
import com.google.gson.annotations.JsonAdapter;
import com.google.gson.annotations.SerializedName;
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
 * @param rule the id of the named rule that is broken
 * @param cost in points, once the result is scored
 * @param cases the ids of the failed cases
 */
public record Diagnosis(
        String topic,
        String mistake,

        @JsonAdapter(value = OmittedIfUnset.class, nullSafe = false) @Nullable
        String rule,

        Message text,
        List<String> cases,

        @JsonAdapter(value = OmittedIfUnset.class, nullSafe = false) @Nullable
        Example example,

        @JsonAdapter(value = OmittedIfUnset.class, nullSafe = false) @Nullable
        BigDecimal cost,

        @JsonAdapter(value = OmittedIfUnset.class, nullSafe = false) @Nullable
        Kind kind,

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

            @JsonAdapter(value = OmittedIfUnset.class, nullSafe = false)
            boolean comparesStrings) {}

    public Diagnosis at(List<Place> places) {
        return new Diagnosis(topic, mistake, rule, text, cases, example, cost, kind, places);
    }

    /** A result of the first release has none. */
    public enum Kind {
        @SerializedName("not-written")
        NOT_WRITTEN,
        @SerializedName("mistake")
        MISTAKE,
        @SerializedName("crash")
        CRASH,
        @SerializedName("unexplained")
        UNEXPLAINED;

        public String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    public static Diagnosis of(
            Kind kind, Topic topic, String mistake, @Nullable String rule, Message text, List<String> cases) {
        return new Diagnosis(topic.id(), mistake, rule, text, cases, null, null, kind, List.of());
    }
    /**
     * The smallest failure found, which is no case of the assignment's.
     *
     * @param files a case file with its board and move files, by name
     */
    public record Example(Message message, Evidence evidence, Map<String, String> files) {}

    public Diagnosis explaining(List<String> ids) {
        return new Diagnosis(topic, mistake, rule, text, ids, example, cost, kind, where);
    }

    public Diagnosis with(@Nullable Example smallest) {
        return new Diagnosis(topic, mistake, rule, text, cases, smallest, cost, kind, where);
    }

    Diagnosis costing(BigDecimal points) {
        return new Diagnosis(topic, mistake, rule, text, cases, example, points, kind, where);
    }
}
