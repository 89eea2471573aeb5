package arbiter.course.gradebook;

import arbiter.submission.download.Platform;
import arbiter.submission.download.Submitter;
import java.util.List;
import java.util.Optional;

/** Finds the submission that a row of a gradebook speaks of, without a roster. */
public final class Uploads {
    private final Directory<Submitter> work = new Directory<>();

    public Uploads(List<Submitter> submitters) {
        submitters.forEach(one -> work.add(one, one.name(), one.account()));
    }

    /** What the student or their team uploaded to the gradebook's own platform. */
    Optional<Submitter> onItsPlatform(GradebookEntry entry) {
        Optional<Submitter> team = work.onlyNamed(entry.group()).filter(one -> one.platform() == Platform.MOODLE);
        // Moodle numbers a team's folder by its group, so the number alone proves nothing.
        return team.or(() -> Directory.only(work.withId(entry.account()).stream()
                .filter(one -> one.platform() == entry.platform())
                .filter(one -> one.platform() != Platform.MOODLE
                        || (entry.name().isEmpty()
                                ? mayBeOf(one, entry)
                                : Student.sameName(one.name(), entry.name())))));
    }

    /** A Canvas upload whose name is not its uploader's. */
    public Optional<Submitter> underAGroupsName(GradebookEntry entry) {
        return onItsPlatform(entry)
                .filter(one -> one.platform() == Platform.CANVAS
                        && !one.name().isEmpty()
                        && !Student.sameName(one.name(), entry.name()));
    }

    /** For a row whose name is hidden, or under an unknown heading. Blind marking names every folder as the row's number is named. */
    private boolean mayBeOf(Submitter one, GradebookEntry entry) {
        return work.onlyNamed(one.name()).isEmpty()
                || entry.cells().stream()
                        .anyMatch(cell ->
                                Student.sameName(one.name(), cell) || cell.equals(one.name() + " " + one.account()));
    }

    Optional<Submitter> of(GradebookEntry entry) {
        List<Submitter> byId = entry.otherIds().stream()
                .flatMap(id -> work.withId(id).stream())
                .filter(one -> one.platform() != entry.platform() && one.platform() != Platform.MOODLE)
                .toList();
        return onItsPlatform(entry)
                .or(() -> byId.isEmpty()
                        ? work.onlyNamed(entry.name())
                                .filter(one -> entry.nameIsUnique()
                                        && (one.platform() != entry.platform()
                                                || one.platform() == Platform.BRIGHTSPACE))
                        : Directory.only(byId.stream()));
    }
}
