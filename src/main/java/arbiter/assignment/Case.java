package arbiter.assignment;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Optional;

/**
 * One thing that a submission passes or fails.
 *
 * @param task the id of the top-level task that it counts towards
 * @param part the id of the part within that task, or empty
 * @param limit its own time limit, in place of the rubric's
 */
public record Case(
        String id,
        String title,
        String hint,
        String topic,
        String task,
        String part,
        boolean hidden,
        boolean generated,
        BigDecimal weight,
        Optional<Duration> limit,
        Procedure procedure) {
    /** A case that belongs to no task, made to ask a program something. */
    public static Case probe(String id, String title, String topic, Script script) {
        return new Case(id, title, "", topic, "", "", false, true, BigDecimal.ONE, Optional.empty(), script);
    }

    public Case with(Procedure other) {
        return new Case(id, title, hint, topic, task, part, hidden, generated, weight, limit, other);
    }

    public Optional<Script> script() {
        return procedure instanceof Script script ? Optional.of(script) : Optional.empty();
    }
}
