package arbiter.course;

import arbiter.report.StudentMark;
import arbiter.report.Summary;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * How a class's run ended.
 *
 * @param byAccount for a class that was pulled, the marks by the platform's number for each student
 * @param graded how many submissions were run; the others' stored results still held
 * @param changed how many earlier marks it changed
 * @param faulty whether a fault of ours left some submission to be run again
 */
public record ClassOutcome(
        List<Summary> summaries,
        List<StudentMark> marks,
        Map<String, StudentMark> byAccount,
        List<String> warnings,
        int graded,
        int changed,
        boolean faulty,
        Path marksForm) {}
