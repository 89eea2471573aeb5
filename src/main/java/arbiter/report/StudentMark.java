package arbiter.report;

import arbiter.grading.score.State;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * One student's own mark, from which every page and sheet of a class is drawn. Where nobody is known to have handed a
 * submission in, one stands for its author.
 *
 * @param work the student's or their team's, with its marks by hand and its state
 * @param adjustment the team's and the student's own together
 * @param score null after a fault of ours
 * @param comment for a gradebook
 * @param page the one to return, from the results folder
 */
public record StudentMark(
        String id,
        String name,
        String team,
        String section,
        Summary work,
        BigDecimal latePercent,
        BigDecimal adjustment,
        @Nullable BigDecimal score,
        String comment,
        String page) {
    public State state() {
        return work.state();
    }

    /** For a list that people read. Namesakes differ in their ids. */
    public String label() {
        return name.isEmpty() || id.startsWith(name) ? id : name + " (" + id + ")";
    }
}
