package arbiter.course.gradebook;

import arbiter.assignment.Assignment;
import arbiter.assignment.LatePolicy;
import arbiter.io.DateTimes;
import arbiter.submission.download.Submitter;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Applies the rubric's late policy, if it has one, with the extensions from the marks form and the roster.
 *
 * @param sheetTimes by submission id, when a gradebook says that it came in
 */
public record Lateness(Assignment assignment, MarksForms form, Map<String, String> sheetTimes) {
    public static ZoneId zone(Assignment assignment) {
        return assignment.late().map(LatePolicy::zone).orElse(ZoneOffset.UTC);
    }

    public Optional<Instant> submitted(Submitter submitter) {
        return form.of(submitter)
                .submitted()
                .or(() -> DateTimes.read(stated(submitter), zone(assignment)).map(moment -> moment.toInstant()));
    }

    /** The percentage to deduct, under the kindest extension that any of these students has. */
    public BigDecimal percent(Submitter submitter, List<Student> students) {
        return assignment
                .late()
                .flatMap(policy -> submitted(submitter).map(time -> {
                    Stream<Extension> extensions = Stream.concat(
                            form.of(submitter).extension().stream(),
                            students.stream().flatMap(student -> student.extension().stream()));
                    Instant due = extensions
                            .map(extension -> extension.applyTo(policy.due()))
                            .max(Instant::compareTo)
                            .orElse(policy.due());
                    return policy.deduction(time, due);
                }))
                .orElse(BigDecimal.ZERO);
    }

    public Optional<String> warning(Submitter submitter) {
        boolean unknown = submitted(submitter).isEmpty()
                && (submitter.markedLate() || !stated(submitter).isEmpty());
        return assignment.late().isPresent() && unknown
                ? Optional.of("may be late, but "
                        + (stated(submitter).isEmpty()
                                ? "the download gives no time"
                                : "its time, '" + stated(submitter) + "', is unclear")
                        + ": nothing is deducted until you fill in 'submitted' on the marks form")
                : Optional.empty();
    }

    private String stated(Submitter submitter) {
        return submitter.submitted().isEmpty() ? sheetTimes.getOrDefault(submitter.id(), "") : submitter.submitted();
    }
}
