package arbiter.gradebook;

import static java.util.Objects.requireNonNull;

import arbiter.download.Platform;
import arbiter.download.Submitter;
import arbiter.report.Summary;
import arbiter.result.Scorer;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Everyone's final mark, found by whatever a gradebook knows them as. */
public final class Standings {
    /** @param score null after a fault of ours */
    public record Mark(String submission, @Nullable BigDecimal score, BigDecimal latePercent, String comment) {}

    private final Roster roster;
    private final Lateness lateness;
    private final Map<String, Summary> summaries = new LinkedHashMap<>();
    private final Directory<Submitter> work = new Directory<>();
    private final Directory<Student> people = new Directory<>();

    public Standings(List<Submitter> submitters, List<Summary> results, Roster roster, Lateness lateness) {
        this.roster = roster;
        this.lateness = lateness;
        results.forEach(summary -> summaries.put(summary.id(), summary));
        submitters.forEach(one -> work.add(one, one.name(), one.account()));
        roster.students().forEach(student -> people.add(student, student.name(), student.id()));
    }

    Set<String> submissions() {
        return summaries.keySet();
    }

    /** A student's mark, with their own extension. */
    public Optional<Mark> of(Student student) {
        return roster.workOf(student).map(one -> mark(one, lateness.percent(one, List.of(student))));
    }

    /**
     * The mark for a row of a gradebook.
     *
     * @param account the row's id on its platform, which a download from there uses too
     * @param nameIsUnique whether no other row has this name
     */
    Optional<Mark> find(Platform platform, String account, List<String> otherIds, String name, boolean nameIsUnique) {
        Optional<Submitter> uploaded = work.withId(account).stream()
                .filter(one -> one.platform() == platform)
                .findFirst();
        List<String> ids = Stream.concat(otherIds.stream(), Stream.of(account)).toList();
        Optional<Student> student = uploaded.flatMap(roster::uploaderOf)
                .or(() -> ids.stream().flatMap(id -> people.withId(id).stream()).findFirst())
                .or(() -> people.onlyNamed(name).filter(only -> nameIsUnique));
        return student.flatMap(this::of)
                .or(() -> uploaded.or(() -> ids.stream()
                                .flatMap(id -> work.withId(id).stream())
                                .filter(one -> one.platform() != platform)
                                .findFirst())
                        .or(() -> work.onlyNamed(name).filter(one -> nameIsUnique && one.platform() != platform))
                        .map(one -> mark(
                                one, requireNonNull(summaries.get(one.id())).latePercent())));
    }

    private Mark mark(Submitter submitter, BigDecimal latePercent) {
        Summary summary = requireNonNull(summaries.get(submitter.id()));
        return new Mark(
                summary.id(),
                summary.score() == null ? null : Scorer.total(summary.tasks(), latePercent),
                latePercent,
                summary.comment());
    }
}
