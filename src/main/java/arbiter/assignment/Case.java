package arbiter.assignment;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;

/**
 * One thing that a submission passes or fails.
 *
 * @param task the id of the top-level task that it counts towards
 * @param part the id of the part within that task, or empty
 * @param limit its own time limit, in place of the rubric's
 * @param source the case as YAML would hold it, with the text of its files in place of their names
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
        Procedure procedure,
        Map<String, Object> source) {
    /** Builds a case from what a case file would say of it. */
    public static Case of(Map<String, Object> source, Reference reference) {
        Problems problems = new Problems();
        Optional<Case> made = new CaseReader(reference, problems).read(Node.of(source, Path.of("case")), "", "", true);
        problems.throwIfAny();
        return made.orElseThrow();
    }

    public Optional<Script> script() {
        return procedure instanceof Script script ? Optional.of(script) : Optional.empty();
    }
}
