package arbiter.course.gradebook;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbiter.assignment.Assignment;
import arbiter.grading.score.State;
import arbiter.io.Archives;
import arbiter.io.Disk;
import arbiter.io.Quantities;
import arbiter.io.Sheet;
import arbiter.io.Text;
import arbiter.report.Notices;
import arbiter.report.StudentMark;
import arbiter.report.Summary;
import arbiter.submission.download.Platform;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A platform's sheet with the marks in it. Only its grade and comment cells are changed. */
public final class FilledGradebook {
    private final GradebookColumns columns;
    private final Sheet sheet;
    private final Assignment assignment;
    private final Map<GradebookEntry, StudentMark> marks = new LinkedHashMap<>();
    private final List<List<String>> rows = new ArrayList<>();
    private final List<String> replaced = new ArrayList<>();
    private final List<String> excused = new ArrayList<>();
    private final List<String> held = new ArrayList<>();
    private final List<String> provisional = new ArrayList<>();

    public FilledGradebook(
            Gradebook book, Assignment assignment, Function<GradebookEntry, Optional<StudentMark>> markOf) {
        this.assignment = assignment;
        columns = book.columns();
        sheet = columns.sheet();
        for (Sheet.Row row : sheet.all()) {
            List<String> cells = new ArrayList<>(row.cells());
            if (row.line() == sheet.header().line() && columns.grade() == cells.size()) {
                cells.add(Sheet.asText(assignment.title()));
            }
            GradebookEntry entry = book.entries().get(row);
            if (entry != null) {
                markOf.apply(entry).ifPresent(mark -> fill(row, cells, entry, mark));
            }
            rows.add(columns.toUpload(cells));
        }
    }

    private void fill(Sheet.Row row, List<String> cells, GradebookEntry entry, StudentMark mark) {
        marks.put(entry, mark);
        String who = entry.name().isEmpty() ? entry.account() : entry.name();
        String before = row.get(columns.grade());
        BigDecimal score = mark.score();
        if (before.matches("(?i)EX|Excused")) {
            excused.add(who);
        } else if (score == null || mark.state() == State.HELD) {
            held.add(who);
        } else {
            if (!before.isEmpty()
                    && Quantities.number(before)
                            .filter(old -> old.compareTo(score) == 0)
                            .isEmpty()) {
                replaced.add(who + " " + before + " to " + Text.number(score));
            }
            set(
                    cells,
                    columns.grade(),
                    columns.hasDecimalComma(row) ? Text.number(score).replace('.', ',') : Text.number(score));
            if (!mark.comment().isEmpty()) {
                set(cells, columns.comment(), Text.asHtml(mark.comment()));
                set(cells, columns.commentFormat(), "HTML");
            } else if (Notices.callsProvisional(row.get(columns.comment()))) {
                set(cells, columns.comment(), "");
            }
            if (mark.state() == State.PROVISIONAL && columns.comment() < 0) {
                provisional.add(who);
            }
        }
    }

    private static void set(List<String> cells, int column, String value) {
        if (column >= 0) {
            cells.addAll(Collections.nCopies(Math.max(0, column + 1 - cells.size()), ""));
            cells.set(column, value);
        }
    }

    /** Those of the rows that are certainly for some student. */
    public Map<GradebookEntry, StudentMark> marks() {
        return marks;
    }

    /**
     * Gives what the instructor should check before uploading it.
     *
     * @param name the file's, without an extension
     * @param all the class's marks
     */
    public List<String> write(Path folder, String name, List<StudentMark> all) {
        Platform platform = columns.platform();
        byte[] csv = ("\uFEFF" + text()).getBytes(UTF_8);
        Path target = folder.resolve(name + ".csv");
        boolean again = Files.exists(target) && !Arrays.equals(Disk.bytes(target), csv);
        Disk.write(target, csv);
        String file = name + (platform == Platform.SAKAI ? ".zip" : ".csv");
        if (platform == Platform.SAKAI) {
            // Sakai takes only a zip, with the sheet in a folder named for the assignment.
            String title = sheet.headerAt() > 0 ? sheet.all().get(0).get(0) : assignment.title();
            Disk.write(folder.resolve(file), Archives.zip(Map.of(Disk.safeName(title) + "/grades.csv", csv)));
        }

        Set<String> unplaced = new TreeSet<>();
        all.forEach(mark -> unplaced.add(mark.work().id()));
        marks.values().forEach(mark -> unplaced.remove(mark.work().id()));
        List<String> warnings = new ArrayList<>();
        list(warnings, file + " has no row that is certainly for: ", unplaced);
        list(warnings, file + " replaces existing marks: ", replaced);
        list(warnings, file + " keeps as excused, although they handed in: ", excused);
        list(warnings, file + " leaves out the held marks of: ", held);
        if (!provisional.isEmpty()) {
            warnings.add(file + " has no comments, in which to say so of its "
                    + Text.count(provisional.size(), "provisional mark"));
        }
        columns.maximum()
                .filter(max -> max.compareTo(assignment.max()) != 0)
                .ifPresent(max -> warnings.add(file + ": '" + sheet.header().get(columns.grade()) + "' is out of "
                        + Text.number(max) + " but the rubric is out of " + Text.number(assignment.max())
                        + "; the scores were not scaled"));
        if (platform == Platform.MOODLE && again) {
            warnings.add(
                    file + ": Moodle takes one upload from each worksheet, and then says 'Updated 0 grades'. To upload"
                            + " again, download a fresh worksheet, or tick 'Allow updating records that have been modified more recently'.");
        }
        if (platform == Platform.CANVAS) {
            warnOfCanvas(warnings, file);
        }
        return warnings;
    }

    private String text() {
        return switch (columns.platform()) {
            // It takes a CSV file only with commas, and with every cell in quotes.
            case BLACKBOARD -> Sheet.quotedCsv(rows);
            // Its own files have the ids and the end of a line bare.
            case BRIGHTSPACE ->
                Sheet.csv(rows, sheet.separator()).replaceAll("(?m)(?<=^|[,;])\"(#[\\w.@-]*)\"(?=$|[,;])", "$1");
            default -> Sheet.csv(rows, sheet.separator());
        };
    }

    private void warnOfCanvas(List<String> warnings, String file) {
        Map<Summary, List<StudentMark>> teams = marks.values().stream()
                .collect(Collectors.groupingBy(StudentMark::work, LinkedHashMap::new, Collectors.toList()));
        List<String> uneven = new ArrayList<>();
        teams.forEach((work, team) -> {
            if (team.stream().map(StudentMark::score).distinct().count() > 1) {
                uneven.add(work.id());
            }
        });
        list(
                warnings,
                file + ": in a Canvas group assignment, one member's mark overwrites the others' unless 'Assign grades"
                        + " to each student individually' is on. Members' marks differ in: ",
                uneven);
        if (marks.values().stream().anyMatch(mark -> mark.latePercent().signum() > 0)) {
            warnings.add(file
                    + " has lateness deducted already. If the Canvas course has a late policy, it will deduct again.");
        }
    }

    private static void list(List<String> warnings, String heading, Collection<String> items) {
        if (!items.isEmpty()) {
            warnings.add(heading + String.join("; ", items));
        }
    }
}
