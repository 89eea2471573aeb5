package arbiter.result;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** @param score null until someone marks the task by hand */
public record TaskScore(
        String id,
        String title,
        @Nullable BigDecimal score,
        BigDecimal max,
        int passed,
        int cases,
        List<TaskScore> parts) {
    public Stream<TaskScore> leaves() {
        return parts.isEmpty() ? Stream.of(this) : parts.stream().flatMap(TaskScore::leaves);
    }
}
