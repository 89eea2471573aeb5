package arbiter.grading.score;

import arbiter.io.OmittedIfUnset;
import com.google.gson.annotations.JsonAdapter;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * @param score null until someone marks the task by hand, and for a hidden one
 * @param hidden whether all its cases are hidden, and were not run
 */
public record TaskScore(
        String id,
        String title,
        @Nullable BigDecimal score,
        BigDecimal max,
        int passed,
        int cases,

        @JsonAdapter(value = OmittedIfUnset.class, nullSafe = false)
        boolean hidden,

        List<TaskScore> parts,
        List<Earned> requirements) {
    /** @param score null for a requirement none of whose cases was run */
    public record Earned(String id, String title, @Nullable BigDecimal score, BigDecimal max) {}

    public TaskScore {
        // A result of the first release has none.
        requirements = Objects.requireNonNullElse(requirements, List.of());
    }

    public Stream<TaskScore> leaves() {
        return parts.isEmpty() ? Stream.of(this) : parts.stream().flatMap(TaskScore::leaves);
    }

    /** Those worth a line of their own: a single one only repeats its task. */
    public List<Earned> listedRequirements() {
        return requirements.size() > 1 ? requirements : List.of();
    }
}
