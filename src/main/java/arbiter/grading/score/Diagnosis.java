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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One cause of failures.
 *
 * @param mistake the catalogued mistake that explains them; empty when the text only says what they have in common
 * @param rule the id of the named rule that is broken
 * @param alsoRule a second one, which the same slip may have broken
 * @param cost in points, once the result is scored
 * @param cases the ids of the failed cases
 */
public record Diagnosis(
        String topic,
        String mistake,

        @JsonAdapter(value = OmittedIfUnset.class, nullSafe = false) @Nullable
        String rule,

        @JsonAdapter(value = OmittedIfUnset.class, nullSafe = false) @Nullable
        String alsoRule,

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
     * @param comparesStrings whether it tells equal strings, squares or moves apart with {@code ==} or {@code !=}
     * @param ground a result of an earlier release has none
     * @param edit for markers, the change that mends a proved line
     */
    public record Place(
            String file,
            int line,
            String method,
            String code,

            @JsonAdapter(value = OmittedIfUnset.class, nullSafe = false)
            boolean comparesStrings,

            @JsonAdapter(value = OmittedIfUnset.class, nullSafe = false) @Nullable
            Ground ground,

            @JsonAdapter(value = OmittedIfUnset.class, nullSafe = false) @Nullable
            String edit) {
        /** Why it is shown. */
        public enum Ground {
            @SerializedName("proved")
            PROVED,
            @SerializedName("thrown")
            THROWN,
            @SerializedName("hint")
            HINT,
            /** It changes a static field, in a call that makes another object of its class. */
            @SerializedName("static")
            STATIC,
            /** Only its method is meant, as the place for a rule that is missing. */
            @SerializedName("method")
            METHOD
        }
    }

    /** Without the edits, which would give the answer away. */
    public Diagnosis forStudent() {
        return at(where.stream()
                .map(place -> new Place(
                        place.file, place.line, place.method, place.code, place.comparesStrings, place.ground, null))
                .toList());
    }

    public Diagnosis at(List<Place> places) {
        return new Diagnosis(topic, mistake, rule, alsoRule, text, cases, example, cost, kind, places);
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
        return new Diagnosis(topic.id(), mistake, rule, null, text, cases, null, null, kind, List.of());
    }
    /**
     * The smallest failure found.
     *
     * @param files a case file with its board and move files, by name
     */
    public record Example(
            Message message,
            Evidence evidence,
            Map<String, String> files,

            @JsonAdapter(value = OmittedIfUnset.class, nullSafe = false) @Nullable
            Contrast contrast) {
        public static Example of(CaseResult failed, Map<String, String> files, @Nullable Contrast contrast) {
            return new Example(failed.message(), Objects.requireNonNull(failed.evidence()), files, contrast);
        }

        public Example noting(Message note) {
            return new Example(Message.join("sentences", List.of(message, note)), evidence, files, contrast);
        }
    }

    /** A board that differs from the example's in one thing, and on which the program is right. */
    public record Contrast(Message message, Evidence evidence) {}

    public Diagnosis alsoExplaining(List<String> ids) {
        List<String> all = Stream.concat(cases.stream(), ids.stream()).toList();
        return new Diagnosis(topic, mistake, rule, alsoRule, text, all, example, cost, kind, where);
    }

    /** The example stays this one's. */
    public Diagnosis joinedWith(Diagnosis other) {
        Message both = Message.of("fault.both", text, other.text);
        return new Diagnosis(
                        topic,
                        mistake,
                        rule,
                        alsoRule == null ? other.rule : alsoRule,
                        both,
                        cases,
                        example,
                        cost,
                        kind,
                        where)
                .alsoExplaining(other.cases);
    }

    public Diagnosis with(@Nullable Example smallest) {
        return new Diagnosis(topic, mistake, rule, alsoRule, text, cases, smallest, cost, kind, where);
    }

    Diagnosis costing(BigDecimal points) {
        return new Diagnosis(topic, mistake, rule, alsoRule, text, cases, example, points, kind, where);
    }
}
