package arbiter.export;

import arbiter.assignment.Assignment;
import arbiter.assignment.Task;
import arbiter.grading.Grader;
import arbiter.intake.Item;
import arbiter.kit.Portable;
import arbiter.report.Labels;
import arbiter.report.Style;
import arbiter.report.TextReport;
import arbiter.result.Adjustments;
import arbiter.result.CaseResult;
import arbiter.result.Examination;
import arbiter.result.Outcome;
import arbiter.result.Result;
import arbiter.result.Scorer;
import arbiter.result.Verdict;
import arbiter.sandbox.Isolation;
import arbiter.support.Bundle;
import arbiter.support.Disk;
import arbiter.support.Language;
import arbiter.support.Text;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** What the platforms share: the files of a bundle, one graded submission, and text that is safe for its author. */
public record HostedRun(Grader grader, Language language) {
    private static final int LONGEST_OVERVIEW = 40_000;
    private static final int LONGEST_FAILURE = 3000;
    private static final int FAILURES_DRAWN = 40;

    /** Arbiter, the assignment, and the script that starts them within a small container's memory and threads. */
    static Map<String, byte[]> payload(Assignment assignment, String folder) {
        Map<String, byte[]> files = Portable.assignment(assignment, true, folder + "assignment/");
        files.put(folder + "arbiter.jar", Portable.jar());
        files.put(folder + "arbiter.sh", script("arbiter.sh"));
        return files;
    }

    static byte[] script(String name) {
        return Disk.bytes(Bundle.path("templates/export/" + name));
    }

    Assignment assignment() {
        return grader.assignment();
    }

    Result examine(List<Path> handedIn, BigDecimal latePercent) {
        Examination found = grader.examine(handedIn.stream().map(Item::of).toList(), Optional.empty());
        return new Scorer(assignment()).score("submission", found, new Adjustments(Map.of(), latePercent, ""), "");
    }

    private TextReport report() {
        return new TextReport(assignment().reference().geometry(), language, Style.PLAIN);
    }

    /** The diagnoses, or why there are none. It holds no score, which a platform may be keeping back. */
    String overview(Result result) {
        Labels labels = new Labels(language);
        List<String> parts = new ArrayList<>();
        if (result.verdict() != Verdict.GRADED) {
            parts.add(labels.headline(result.verdict()) + ".\n" + result.reason());
        } else {
            parts.add(
                    result.failures().isEmpty()
                            ? labels.allPassed()
                            : report().diagnoses(result.forStudent(), false).strip());
        }
        parts.addAll(result.notes());
        if (result.latePercent().signum() > 0) {
            parts.add(labels.late(result.latePercent()));
        }
        if (grader.sandbox().isolation() != Isolation.BUBBLEWRAP) {
            parts.add(labels.unsandboxed());
        }
        return StringUtils.abbreviate(Text.printable(String.join("\n\n", parts)), LONGEST_OVERVIEW);
    }

    /** Each failure's text by case id. Only the first are drawn, to stay well inside the platforms' size limits. */
    Map<String, String> failures(Result result) {
        Map<String, String> texts = new HashMap<>();
        TextReport report = report();
        for (CaseResult one : result.cases()) {
            if (!one.message().isEmpty()) {
                boolean drawn = one.outcome().wrong() && texts.size() < FAILURES_DRAWN;
                texts.put(
                        one.id(),
                        StringUtils.abbreviate(
                                drawn ? report.failure(one) : Text.printable(one.message()),
                                drawn ? LONGEST_FAILURE : 200));
            }
        }
        return texts;
    }

    static BigDecimal earned(CaseResult one) {
        return one.outcome() == Outcome.PASSED ? one.points() : BigDecimal.ZERO;
    }

    /** The most that the cases alone can give for a task. */
    static BigDecimal automatic(Task task) {
        return task.parts().isEmpty()
                ? task.manual() ? BigDecimal.ZERO : task.points()
                : task.parts().stream()
                        .map(HostedRun::automatic)
                        .reduce(BigDecimal.ZERO, BigDecimal::add)
                        .min(task.points());
    }

    static BigDecimal automatic(Assignment assignment) {
        return assignment.tasks().stream().map(HostedRun::automatic).reduce(BigDecimal.ZERO, BigDecimal::add);
    }
}
