package arbiter.assignment;

import java.time.Duration;

/** What a submission may use. The times are CPU time plus time asleep. */
public record Limits(Duration perCase, Duration perSubmission, long heapBytes) {
    public static final Limits DEFAULT = new Limits(Duration.ofSeconds(1), Duration.ofSeconds(60), 256L << 20);

    public Duration of(Case one) {
        return one.limit().orElse(perCase);
    }
}
