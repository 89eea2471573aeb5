package arbiter.course.gradebook;

import static java.util.Objects.requireNonNull;

import arbiter.grading.score.Scorer;
import arbiter.report.Summary;
import arbiter.submission.download.Platform;
import arbiter.submission.download.Submitter;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Everyone's final mark, found by whatever a gradebook knows them as. */
public final class Standings {
    /** @param score null after a fault of ours */
    public record Mark(
            String submission,
            @Nullable BigDecimal score,
            BigDecimal latePercent,
            String comment,
            Optional<Student> student) {}

    private final Roster roster;
    private final Lateness lateness;
    private final Map<String, Summary> summaries = new LinkedHashMap<>();
    private final Uploads uploads;
    private final Directory<Student> people = new Directory<>();

    public Standings(List<Submitter> submitters, List<Summary> results, Roster roster, Lateness lateness) {
        this.roster = roster;
        this.lateness = lateness;
        results.forEach(summary -> summaries.put(summary.id(), summary));
        uploads = new Uploads(submitters);
        roster.students().forEach(student -> people.add(student, student.name(), student.id()));
    }

    Set<String> submissions() {
        return summaries.keySet();
    }

    /** A student's mark, with their own extension. */
    public Optional<Mark> of(Student student) {
        return roster.workOf(student)
                .map(one -> mark(one, lateness.percent(one, List.of(student)), Optional.of(student)));
    }

    /** The mark for a row of a gradebook; nothing when its ids point at several students. */
    Optional<Mark> find(GradebookEntry entry) {
        Optional<Submitter> uploaded = uploads.onItsPlatform(entry);
        List<Student> byId = entry.otherIds().stream()
                .flatMap(id -> people.withId(id).stream())
                .distinct()
                .toList();
        Optional<Student> student = uploaded.filter(one -> entry.group().isEmpty())
                .flatMap(roster::uploaderOf)
                .or(() -> byId.isEmpty()
                        ? people.onlyNamed(entry.name()).filter(only -> entry.nameIsUnique())
                        : Directory.only(byId.stream()));
        return student.flatMap(this::of)
                .or(() -> (byId.size() > 1 ? uploaded : uploads.of(entry))
                        .map(one -> mark(
                                one,
                                student.map(known -> lateness.percent(one, List.of(known)))
                                        .orElse(requireNonNull(summaries.get(one.id()))
                                                .latePercent()),
                                Optional.empty())));
    }

    /** A Canvas upload under a name that is not its uploader's, and that no roster shares out. */
    Optional<Submitter> unsharedGroupWork(GradebookEntry entry) {
        return uploads.onItsPlatform(entry)
                .filter(one -> one.platform() == Platform.CANVAS
                        && !one.name().isEmpty()
                        && !Student.sameName(one.name(), entry.name())
                        && roster.membersOf(one).size() < 2);
    }

    private Mark mark(Submitter submitter, BigDecimal latePercent, Optional<Student> student) {
        Summary summary = requireNonNull(summaries.get(submitter.id()));
        return new Mark(
                summary.id(),
                summary.score() == null ? null : Scorer.total(summary.tasks(), latePercent, summary.adjustment()),
                latePercent,
                summary.comment(),
                student);
    }
}
