package arbiter.course.gradebook;

import arbiter.assignment.Assignment;
import arbiter.assignment.LatePolicy;
import arbiter.grading.score.Late;
import arbiter.io.DateTimes;
import arbiter.submission.download.Submitter;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Applies the rubric's late policy, if it has one, with each student's extensions.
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

    /** Under the kindest extension that the submission or any of these students has. */
    public Late of(Submitter submitter, List<Student> students) {
        Optional<Instant> time = submitted(submitter);
        if (assignment.late().isEmpty() || time.isEmpty()) {
            return Late.NONE;
        }
        LatePolicy policy = assignment.late().get();
        List<Extension> extensions = new ArrayList<>();
        form.of(submitter).extension().ifPresent(extensions::add);
        for (Student student : students) {
            extensions.addAll(student.extensions());
            form.of(student).extension().ifPresent(extensions::add);
        }
        Instant due = extensions.stream()
                .map(extension -> extension.applyTo(policy.due().atZone(policy.zone())))
                .max(Instant::compareTo)
                .orElse(policy.due());
        BigDecimal percent = policy.deduction(time.get(), due);
        return percent.signum() == 0
                ? Late.NONE
                : new Late(percent, DateTimes.write(due, policy.zone()), DateTimes.write(time.get(), policy.zone()));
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
