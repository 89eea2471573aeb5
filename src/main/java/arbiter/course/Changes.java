package arbiter.course;

import static java.util.stream.Collectors.joining;

import arbiter.grading.score.CaseResult;
import arbiter.grading.score.Remark;
import arbiter.grading.score.Result;
import arbiter.grading.score.TaskScore;
import arbiter.io.BadInput;
import arbiter.io.Disk;
import arbiter.io.Encoding;
import arbiter.io.Fingerprint;
import arbiter.io.Json;
import arbiter.io.Sheet;
import arbiter.io.SheetReader;
import arbiter.io.Text;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Whose mark changed, and why. Each change is noted before the result is replaced, so that a killed run loses none. */
final class Changes {
    /** @param submission its id, or that of one member of its team */
    record Change(String submission, String before, String after, String why) {
        List<String> cells() {
            return List.of(submission, before, after, why);
        }

        Change then(Change later) {
            return new Change(submission, before, later.after, why.endsWith(later.why) ? why : why + "; " + later.why);
        }
    }

    private static final List<String> HEADER = List.of("submission", "before", "after", "why");

    private final Path root;
    private final Path pending;
    private @Nullable Map<String, String> earlierMarks;

    Changes(Path root) {
        this.root = root;
        pending = root.resolve(".changes");
    }

    void note(Result before, Result after, boolean newWork) {
        note(new Change(
                after.submission(), Text.cell(before.score()), Text.cell(after.score()), why(before, after, newWork)));
    }

    /** A member's mark is listed apart where it has not simply moved with the team's. */
    void noteOfMember(String id, Result own, Result teamBefore, Result team) {
        String before = earlierMarks().get(id);
        if (before == null
                || (before.equals(Text.cell(teamBefore.score()))
                        && Text.cell(own.score()).equals(Text.cell(team.score())))) {
            return;
        }
        String ofTeam = Text.cell(teamBefore.score()).equals(Text.cell(team.score()))
                ? ""
                : why(teamBefore, team, false) + "; ";
        String reasons = own.remarks().stream()
                .filter(remark -> remark.kind() == Remark.Kind.ADJUSTMENT
                        && !remark.text().isEmpty())
                .map(remark -> " (" + remark.text() + ")")
                .collect(joining());
        note(new Change(
                id,
                before,
                Text.cell(own.score()),
                ofTeam + "this member of " + team.submission() + " has lateness " + Text.cell(own.latePercent())
                        + "% and adjustment " + Text.cell(own.adjustment()) + reasons));
    }

    /** A run that fails before it has replaced a mark comes to the same change again, and must note it once. */
    private void note(Change change) {
        Path file = pending.resolve(
                new Fingerprint().add(change.submission()).add(change.before()).finish());
        if (!change.before().equals(change.after())) {
            Json.write(file, change);
        } else if (Files.exists(file)) {
            FileUtils.deleteQuietly(file.toFile());
        }
    }

    private synchronized Map<String, String> earlierMarks() {
        if (earlierMarks == null) {
            earlierMarks = new HashMap<>();
            for (List<String> row : read(root.resolve(ClassSheets.STUDENTS), "student", "submission", "score")) {
                if (!row.get(1).isEmpty()) {
                    earlierMarks.put(row.get(0), row.get(2));
                }
            }
        }
        return earlierMarks;
    }

    /** Some columns of a sheet that an earlier run wrote; nothing if it is gone, or has been made into something else. */
    private static List<List<String>> read(Path file, String... headings) {
        try {
            Sheet sheet = new SheetReader(Encoding.DETECTED, notice -> {})
                    .readExport(file, "", row -> Stream.of(headings).allMatch(name -> Sheet.column(row, name) >= 0));
            return sheet.rows().stream()
                    .map(row -> Stream.of(headings)
                            .map(name -> row.get(sheet.column(name)))
                            .toList())
                    .toList();
        } catch (BadInput unusable) {
            return List.of();
        }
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
            reasons.add("lateness " + Text.cell(before.latePercent()) + "% to " + Text.cell(after.latePercent()) + "%");
        }
        if (before.adjustment().signum() != 0 && after.adjustment().signum() == 0) {
            reasons.add("the adjustment is withdrawn");
        }
        after.remarks().stream()
                .filter(remark -> !before.remarks().contains(remark)
                        && (remark.kind() == Remark.Kind.OVERRIDE || remark.kind() == Remark.Kind.ADJUSTMENT))
                .forEach(remark ->
                        reasons.add((remark.task().isEmpty() ? "adjustment " : remark.task() + " overridden with ")
                                + Text.cell(remark.points())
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
        result.tasks().stream()
                .flatMap(TaskScore::leaves)
                .forEach(task -> scores.put(task.id(), Text.cell(task.score())));
        return scores;
    }

    /**
     * Adds the noted changes to {@code changes.csv} and {@code history.csv}, and tells how many there were.
     *
     * @param afresh for a run of grade or merge, with which {@code changes.csv} starts
     */
    int publish(boolean afresh) {
        List<Change> changes = (Files.isDirectory(pending) ? Disk.children(pending) : List.<Path>of())
                .stream()
                        .filter(file -> !Disk.name(file).startsWith("."))
                        .sorted(Comparator.comparingLong(file -> file.toFile().lastModified()))
                        .map(file -> Uncheck.get(() -> Json.read(file, Change.class)))
                        .sorted(Comparator.comparing(Change::submission))
                        .toList();
        if (afresh || !changes.isEmpty()) {
            list(changes, afresh);
        }
        if (!changes.isEmpty()) {
            addToHistory(changes);
        }
        FileUtils.deleteQuietly(pending.toFile());
        return changes.size();
    }

    private void list(List<Change> changes, boolean afresh) {
        Path file = root.resolve("changes.csv");
        Map<String, Change> all = new TreeMap<>();
        for (List<String> row : afresh ? List.<List<String>>of() : read(file, HEADER.toArray(String[]::new))) {
            all.put(row.get(0), new Change(row.get(0), row.get(1), row.get(2), row.get(3)));
        }
        changes.forEach(change -> all.merge(change.submission(), change, Change::then));
        all.values().removeIf(change -> change.before().equals(change.after()));
        if (all.isEmpty()) {
            FileUtils.deleteQuietly(file.toFile());
        } else {
            Sheet.write(
                    file,
                    Stream.concat(Stream.of(HEADER), all.values().stream().map(Change::cells))
                            .toList(),
                    ',');
        }
    }

    private void addToHistory(List<Change> changes) {
        Path history = root.resolve("history.csv");
        String time = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
        List<List<String>> rows = changes.stream()
                .map(change -> Stream.concat(
                                Stream.of(time), change.cells().stream().map(Sheet::asText))
                        .toList())
                .toList();
        String earlier = Files.exists(history)
                ? Encoding.DETECTED.decode(Disk.bytes(history))
                : "time," + String.join(",", HEADER) + "\n";
        Disk.write(history, "\uFEFF" + earlier + Sheet.csv(rows, ',').replace("\r\n", "\n"));
    }
}
