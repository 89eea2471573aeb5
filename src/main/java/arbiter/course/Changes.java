package arbiter.course;

import arbiter.grading.score.CaseResult;
import arbiter.grading.score.Remark;
import arbiter.grading.score.Result;
import arbiter.grading.score.TaskScore;
import arbiter.io.Disk;
import arbiter.io.Encoding;
import arbiter.io.Json;
import arbiter.io.Sheet;
import arbiter.io.Text;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** Whose mark changed, and why. Each change is noted before the result is replaced, so that a killed run loses none. */
final class Changes {
    record Change(String submission, String before, String after, String why) {}

    private final Path root;
    private final Path pending;

    Changes(Path root) {
        this.root = root;
        pending = root.resolve(".changes");
    }

    void note(Result before, Result after, boolean newWork) {
        if (!number(before.score()).equals(number(after.score()))) {
            Json.write(
                    pending.resolve(Instant.now().toEpochMilli() + "-" + UUID.randomUUID()),
                    new Change(
                            after.submission(),
                            number(before.score()),
                            number(after.score()),
                            why(before, after, newWork)));
        }
    }

    private static String number(@Nullable BigDecimal score) {
        return score == null ? "" : Text.number(score);
    }

    private static String why(Result before, Result after, boolean newWork) {
        List<String> reasons = new ArrayList<>();
        if (newWork) {
            reasons.add("a new submission");
        } else if (!voided(before).equals(voided(after))) {
            reasons.add(voided(after).isEmpty() ? "no case is void now" : "void: " + String.join(", ", voided(after)));
        } else if (!before.fingerprint().equals(after.fingerprint())) {
            reasons.add("graded again, as the cases, the limits or the grader changed");
        }
        if (before.verdict() != after.verdict()) {
            reasons.add("now " + after.verdict().label());
        }
        Map<String, String> earlier = scores(before);
        scores(after).forEach((task, score) -> {
            String old = earlier.getOrDefault(task, "");
            if (!old.equals(score)) {
                reasons.add(task + " " + (old.isEmpty() ? "unmarked" : old) + " to "
                        + (score.isEmpty() ? "unmarked" : score));
            }
        });
        if (before.latePercent().compareTo(after.latePercent()) != 0) {
            reasons.add("lateness " + number(before.latePercent()) + "% to " + number(after.latePercent()) + "%");
        }
        if (before.adjustment().signum() != 0 && after.adjustment().signum() == 0) {
            reasons.add("the adjustment is withdrawn");
        }
        after.remarks().stream()
                .filter(remark -> !before.remarks().contains(remark)
                        && (remark.kind() == Remark.Kind.OVERRIDE || remark.kind() == Remark.Kind.ADJUSTMENT))
                .forEach(remark ->
                        reasons.add((remark.task().isEmpty() ? "adjustment " : remark.task() + " overridden with ")
                                + number(remark.points())
                                + (remark.text().isEmpty() ? "" : " (" + remark.text() + ")")));
        return reasons.isEmpty() ? "the rubric's points changed" : String.join("; ", reasons);
    }

    private static List<String> voided(Result result) {
        return result.cases().stream()
                .filter(CaseResult::voided)
                .map(CaseResult::id)
                .toList();
    }

    private static Map<String, String> scores(Result result) {
        Map<String, String> scores = new LinkedHashMap<>();
        result.tasks().stream().flatMap(TaskScore::leaves).forEach(task -> scores.put(task.id(), number(task.score())));
        return scores;
    }

    /**
     * Adds the noted changes to {@code history.csv}, and gives them.
     *
     * @param ofRun whether they also replace {@code changes.csv}, which is about the last run of grade or merge
     */
    List<Change> publish(boolean ofRun) {
        List<Path> files = Files.isDirectory(pending)
                ? Disk.children(pending).stream()
                        .filter(file -> !Disk.name(file).startsWith("."))
                        .toList()
                : List.of();
        List<Change> changes = files.stream()
                .map(file -> org.apache.commons.io.function.Uncheck.get(() -> Json.read(file, Change.class)))
                .sorted(Comparator.comparing(Change::submission))
                .toList();
        List<List<String>> rows = changes.stream()
                .map(one -> List.of(one.submission(), one.before(), one.after(), one.why()))
                .toList();
        if (!rows.isEmpty()) {
            Path history = root.resolve("history.csv");
            String time = Instant.now()
                    .truncatedTo(java.time.temporal.ChronoUnit.SECONDS)
                    .toString();
            Disk.write(
                    history,
                    "\uFEFF"
                            + (Files.exists(history)
                                    ? Encoding.DETECTED.decode(Disk.bytes(history))
                                    : "time,submission,before,after,why\n")
                            + Sheet.csv(
                                            rows.stream()
                                                    .map(row -> Stream.concat(
                                                                    Stream.of(time),
                                                                    row.stream().map(Sheet::asText))
                                                            .toList())
                                                    .toList(),
                                            ',')
                                    .replace("\r\n", "\n"));
        }
        if (ofRun && rows.isEmpty()) {
            FileUtils.deleteQuietly(root.resolve("changes.csv").toFile());
        } else if (ofRun) {
            Sheet.write(
                    root.resolve("changes.csv"),
                    Stream.concat(Stream.of(List.of("submission", "before", "after", "why")), rows.stream())
                            .toList(),
                    ',');
        }
        FileUtils.deleteQuietly(pending.toFile());
        return changes;
    }
}
