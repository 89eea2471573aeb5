package arbiter.course.gradebook;

import arbiter.submission.download.Platform;
import java.util.List;

/**
 * Whom a row of a gradebook is for.
 *
 * @param account the row's id on its platform, which a download from there uses too
 * @param otherIds the ids that a roster or a file's name may use
 * @param nameIsUnique whether no other row has this name
 * @param group the team that the platform has the student in, or empty
 */
public record GradebookEntry(
        Platform platform, String account, List<String> otherIds, String name, boolean nameIsUnique, String group) {}
