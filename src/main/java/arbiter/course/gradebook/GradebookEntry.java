package arbiter.course.gradebook;

import arbiter.submission.download.Platform;
import arbiter.submission.download.PulledCourse;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * A student as a platform lists them, in a gradebook's row or a pulled course.
 *
 * @param account the id on that platform, which a download from there uses too
 * @param otherIds the ids that a roster or a file's name may use
 * @param nameIsUnique whether nobody else there has this name
 * @param group the team that the platform has the student in, or empty
 * @param due their own due date, by an extension or an override
 * @param cells all that their row says
 */
public record GradebookEntry(
        Platform platform,
        String account,
        List<String> otherIds,
        String name,
        boolean nameIsUnique,
        String group,
        String section,
        Optional<Instant> due,
        List<String> cells) {
    public static GradebookEntry of(PulledCourse course, PulledCourse.Member member) {
        return new GradebookEntry(
                course.platform(),
                member.account(),
                member.otherIds(),
                member.name(),
                course.students().stream()
                                .filter(other -> other.name().equals(member.name()))
                                .count()
                        == 1,
                member.team(),
                member.section(),
                Optional.of(member.due()).filter(due -> !due.isEmpty()).map(Instant::parse),
                List.of());
    }
}
