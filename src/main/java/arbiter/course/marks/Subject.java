package arbiter.course.marks;

import arbiter.assignment.MarkItem;
import arbiter.assignment.Task;
import arbiter.io.Text;

/**
 * What an entry is about. A later entry on the same subject replaces an earlier one.
 *
 * @param submission empty for what concerns the whole class
 * @param name a task's id, a comment's own id, the member whose adjustment it alone is, or an item with the points that the rubric gives it
 */
public record Subject(Kind kind, String submission, String name) {
    public enum Kind {
        MARK,
        ADJUSTMENT,
        COMMENT,
        ITEM_POINTS,
        /** A person has looked at a mark that was held. */
        RELEASE
    }

    /** Points changed in the page hold only until the rubric itself changes them. */
    public static Subject pointsOf(Task task, MarkItem.Tick item) {
        return new Subject(Kind.ITEM_POINTS, "", task.id() + "/" + item.id() + "=" + Text.number(item.points()));
    }
}
