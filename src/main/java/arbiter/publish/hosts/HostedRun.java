package arbiter.publish.hosts;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbiter.assignment.Assignment;
import arbiter.grading.Grader;
import arbiter.grading.score.Adjustments;
import arbiter.grading.score.CaseResult;
import arbiter.grading.score.Examination;
import arbiter.grading.score.Outcome;
import arbiter.grading.score.Result;
import arbiter.grading.score.Scorer;
import arbiter.grading.score.State;
import arbiter.grading.score.TaskScore;
import arbiter.grading.score.Verdict;
import arbiter.io.Bundle;
import arbiter.io.Disk;
import arbiter.io.Language;
import arbiter.io.Templates;
import arbiter.io.Text;
import arbiter.publish.ExportedFiles;
import arbiter.publish.ExportedJar;
import arbiter.report.Style;
import arbiter.report.TextReport;
import arbiter.sandbox.Isolation;
import arbiter.submission.intake.Item;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** What the platforms share: the files of a bundle, one graded submission, and text that is safe for its author. */
public record HostedRun(Grader grader, Language language) {
    private static final int LONGEST_OVERVIEW = 40_000;
    private static final int LONGEST_FAILURE = 3000;
    private static final int FAILURES_DRAWN = 40;

    /** Arbiter, the assignment, and the script that starts them within a small container's memory and threads. */
    static Map<String, byte[]> payload(Assignment assignment, Language language, String folder) {
        Map<String, byte[]> files =
                ExportedFiles.assignment(assignment, ExportedFiles.Reach.WITH_HIDDEN_CASES, folder + "assignment/");
        files.put(folder + "arbiter.jar", ExportedJar.forHosts());
        files.put(
                folder + "arbiter.sh",
                Templates.fill("export/arbiter.sh", Map.of("language", language.code()))
                        .getBytes(UTF_8));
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
        return new Scorer(assignment()).score("submission", found, new Adjustments(Map.of(), latePercent), "");
    }

    private TextReport report() {
        return new TextReport(assignment().reference().board(), language, Style.PLAIN);
    }

    /** The diagnoses, or why there are none. It holds no score, which a platform may be keeping back. */
    String overview(Result result) {

        List<String> parts = new ArrayList<>();
        if (result.verdict() != Verdict.GRADED) {
            parts.add(language.say(result.verdict()) + ".\n"
                    + language.say(result.examination().reason()));
        } else {
            parts.add(
                    result.failures().isEmpty()
                            ? language.say("report.allPassed")
                            : report().diagnoses(result.forStudent(), false, false)
                                    .strip());
        }
        result.notes().forEach(note -> parts.add(language.say(note)));
        if (result.state() == State.HELD && result.hold() != null) {
            parts.add(0, language.say("report.held", result.stateReason()));
        }
        if (result.latePercent().signum() > 0) {
            parts.add(language.say("report.late", result.latePercent()));
        }
        if (grader.sandbox().isolation() != Isolation.BUBBLEWRAP) {
            parts.add(language.say("report.unsandboxed"));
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
                                drawn ? report.failure(one) : Text.printable(language.say(one.message())),
                                drawn ? LONGEST_FAILURE : 200));
            }
        }
        return texts;
    }

    /** What a platform lists with points: each requirement, and each case that has none. */
    record Line(
            String name,
            String task,
            BigDecimal score,
            BigDecimal max,
            boolean hidden,
            boolean passed,
            String output) {}

    List<Line> lines(Result result) {
        Map<String, String> failures = failures(result);
        return Stream.concat(
                        result.tasks().stream().flatMap(top -> top.leaves().flatMap(task -> requirements(top, task))),
                        result.cases().stream()
                                .filter(one -> !one.voided() || one.outcome() == Outcome.PASSED)
                                .map(one -> line(one, one.requirement() == null, failures)))
                .toList();
    }

    /** Lines that add up to the score, as the rounded shares of cases do not, and then the failures without points. */
    List<Line> exactLines(Result result) {
        Map<String, String> failures = failures(result);
        return Stream.concat(
                        result.tasks().stream()
                                .flatMap(top -> top.leaves()
                                        .flatMap(task -> task.requirements().isEmpty()
                                                ? line(top, task.title(), task.score(), task.max())
                                                : requirements(top, task))),
                        result.failures().stream().map(one -> line(one, false, failures)))
                .toList();
    }

    private Stream<Line> requirements(TaskScore top, TaskScore task) {
        return task.requirements().stream().flatMap(one -> line(top, one.title(), one.score(), one.max()));
    }

    private Stream<Line> line(TaskScore top, String title, @Nullable BigDecimal score, BigDecimal max) {
        return Stream.ofNullable(score)
                .map(earned ->
                        new Line(language.title(title), top.id(), earned, max, true, max.compareTo(earned) == 0, ""));
    }

    private Line line(CaseResult one, boolean withPoints, Map<String, String> failures) {
        return new Line(
                language.title(one.title()),
                one.task(),
                withPoints ? Scorer.earned(one) : BigDecimal.ZERO,
                withPoints ? one.points() : BigDecimal.ZERO,
                one.hidden(),
                one.outcome() == Outcome.PASSED,
                failures.getOrDefault(one.id(), ""));
    }
}
