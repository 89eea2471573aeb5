package arbiter.course.gradebook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import arbiter.assignment.Assignment;
import arbiter.io.Archives;
import arbiter.io.Disk;
import arbiter.io.Quantities;
import arbiter.io.Sheet;
import arbiter.io.SheetReader;
import arbiter.io.Text;
import arbiter.submission.download.Platform;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A sheet that the instructor exported from Canvas, Moodle or Sakai. Only its grade and comment cells are changed. */
public final class Gradebook {
    private static final List<String> OTHER_IDS = List.of(
            "SIS User ID",
            "SIS Login ID",
            "ID number",
            "学号",
            "Username",
            "Email address",
            "E-Mail-Adresse",
            "Display ID",
            "显示ID");

    /** @param warnings what the instructor should check before uploading the sheet */
    public record Filled(Map<GradebookEntry, Standings.Mark> marks, List<String> warnings) {}

    private final Sheet sheet;
    private final GradebookColumns columns;
    private final Assignment assignment;
    private final Map<String, Long> names;

    /** @param column the heading of the grade column, where it cannot be told */
    public Gradebook(Path file, SheetReader reader, Assignment assignment, Optional<String> column) {
        this.assignment = assignment;
        sheet = reader.readExport(
                file,
                "the columns of a Canvas, Moodle or Sakai export",
                row -> GradebookColumns.platformOf(row).isPresent()
                        || column.filter(name -> Sheet.column(row, name) >= 0).isPresent());
        columns = GradebookColumns.of(sheet, assignment.title(), column);
        names = sheet.rows().stream().collect(Collectors.groupingBy(this::name, Collectors.counting()));
    }

    public Platform platform() {
        return columns.platform();
    }

    /** When the sheet says that each submission came in, by its id. */
    public Map<String, String> times(Uploads uploads) {
        Map<String, String> times = new HashMap<>();
        for (Sheet.Row row : sheet.rows()) {
            String time = row.get(columns.submitted());
            if (time.length() > 1) {
                uploads.of(entry(row)).ifPresent(one -> times.putIfAbsent(one.id(), time));
            }
        }
        return times;
    }

    /** @param name the filled-in sheet's, without an extension */
    public Filled fill(Standings standings, Path folder, String name) {
        Map<GradebookEntry, Standings.Mark> marks = new LinkedHashMap<>();
        List<String> replaced = new ArrayList<>();
        List<String> excused = new ArrayList<>();
        List<String> groups = new ArrayList<>();
        List<List<String>> rows = new ArrayList<>();
        for (Sheet.Row row : sheet.all()) {
            List<String> cells = new ArrayList<>(row.cells());
            rows.add(cells);
            if (row.line() == sheet.header().line() && columns.grade() == cells.size()) {
                cells.add(Sheet.asText(assignment.title()));
            }
            GradebookEntry entry = entry(row);
            Standings.Mark mark = row.line() <= sheet.header().line() || row.isBlank()
                    ? null
                    : standings.find(entry).orElse(null);
            if (mark == null) {
                continue;
            }
            marks.put(entry, mark);
            standings.unsharedGroupWork(entry).ifPresent(one -> groups.add(one.id()));
            String who = entry.name().isEmpty() ? entry.account() : entry.name();
            String before = row.get(columns.grade());
            BigDecimal score = mark.score();
            if (before.matches("(?i)EX|Excused")) {
                excused.add(who);
            } else if (score != null) {
                if (!before.isEmpty()
                        && Quantities.number(before)
                                .filter(old -> old.compareTo(score) == 0)
                                .isEmpty()) {
                    replaced.add(who + " " + before + " to " + Text.number(score));
                }
                set(
                        cells,
                        columns.grade(),
                        row.get(columns.maximum()).contains(",")
                                ? Text.number(score).replace('.', ',')
                                : Text.number(score));
                set(cells, columns.comment(), Sheet.asText(mark.comment()));
            }
        }
        String file = write(rows, folder, name);
        Set<String> unplaced = new TreeSet<>(standings.submissions());
        marks.values().forEach(mark -> unplaced.remove(mark.submission()));
        return new Filled(
                marks,
                Stream.of(
                                listing(file + " has no row that is certainly for: ", unplaced),
                                listing(file + " replaces existing marks: ", replaced),
                                listing(file + " keeps as excused, although they handed in: ", excused),
                                listing(
                                        file
                                                + " marks one member only of what looks like group work. Give --roster with a team column for: ",
                                        groups),
                                maximum()
                                        .filter(max -> max.compareTo(assignment.max()) != 0)
                                        .map(max -> file + ": '"
                                                + sheet.header().get(columns.grade()) + "' is out of "
                                                + Text.number(max) + " but the rubric is out of "
                                                + Text.number(assignment.max()) + "; the scores were not scaled"))
                        .flatMap(Optional::stream)
                        .toList());
    }

    private static Optional<String> listing(String heading, Collection<String> items) {
        return items.isEmpty() ? Optional.empty() : Optional.of(heading + String.join("; ", items));
    }

    /** Gives the name of the file to upload. Sakai takes only a zip, with the sheet in a folder named for the assignment. */
    private String write(List<List<String>> rows, Path folder, String name) {
        byte[] csv = ("\uFEFF" + Sheet.csv(rows, sheet.separator())).getBytes(UTF_8);
        Disk.write(folder.resolve(name + ".csv"), csv);
        if (platform() != Platform.SAKAI) {
            return name + ".csv";
        }
        String title = sheet.headerAt() > 0 ? sheet.all().get(0).get(0) : assignment.title();
        Disk.write(folder.resolve(name + ".zip"), Archives.zip(Map.of(Disk.safeName(title) + "/grades.csv", csv)));
        return name + ".zip";
    }

    private static void set(List<String> cells, int column, String value) {
        if (column >= 0 && !value.isEmpty()) {
            cells.addAll(Collections.nCopies(Math.max(0, column + 1 - cells.size()), ""));
            cells.set(column, value);
        }
    }

    private Optional<BigDecimal> maximum() {
        return sheet.rows().stream()
                .map(row -> row.get(row.get(0).contains("Points Possible") ? columns.grade() : columns.maximum()))
                .flatMap(cell -> Quantities.number(cell).stream())
                .findFirst();
    }

    /** Moodle's number serves one assignment only, so no roster or file's name can be using it. */
    private GradebookEntry entry(Sheet.Row row) {
        boolean moodle = platform() == Platform.MOODLE;
        String account = moodle ? row.get(columns.account()).replaceAll("\\D", "") : row.get(columns.account());
        List<String> ids = Stream.concat(
                        OTHER_IDS.stream().map(heading -> row.get(sheet.column(heading))),
                        Stream.of(moodle ? "" : account))
                .toList();
        return new GradebookEntry(
                platform(), account, ids, name(row), names.getOrDefault(name(row), 1L) == 1, row.get(columns.group()));
    }

    private String name(Sheet.Row row) {
        return columns.name().stream().map(row::get).collect(joining(" ")).strip();
    }
}
