package arbiter.course;

import arbiter.report.Summary;
import java.nio.file.Path;
import java.util.List;

/**
 * How a class's run ended.
 *
 * @param graded how many submissions were run; the others' stored results still held
 * @param changed how many earlier marks it changed
 * @param faulty whether a fault of ours left some submission to be run again
 */
public record ClassOutcome(
        List<Summary> summaries, List<String> warnings, int graded, int changed, boolean faulty, Path marksForm) {}
