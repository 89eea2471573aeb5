package arbiter.gradebook;

import arbiter.assignment.Assignment;
import arbiter.download.Platform;
import arbiter.support.BadInput;
import arbiter.support.Quantities;
import arbiter.support.Sheet;
import arbiter.support.Spelling;
import arbiter.support.Text;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A sheet that the instructor exported from Canvas, Moodle or Sakai. Only its grade and comment cells are changed. */
public final class Gradebook {
    private static final String[] MOODLE_ID = {"Identifier", "标识符", "识别码"};
    private static final String[] SAKAI_ID = {"Display ID", "显示ID"};

    private final Sheet sheet;
    private final Platform platform;
    private final Assignment assignment;
    private final int grade;

    /** @param column the heading of the grade column, where it cannot be told */
    public Gradebook(Path file, Assignment assignment, Optional<String> column) {
        this.assignment = assignment;
        sheet = Sheet.read(
                file,
                "the columns of a Canvas, Moodle or Sakai export",
                row -> platformOf(row).isPresent()
                        || column.filter(name -> Sheet.column(row, name) >= 0).isPresent());
        platform = platformOf(sheet.header()).orElse(Platform.MOODLE);
        grade = platform == Platform.CANVAS
                ? canvasColumn(column)
                : column.map(sheet::column).orElseGet(() -> sheet.column("Grade", "成绩", "分数"));
        if (grade < 0) {
            throw new BadInput(sheet.place(sheet.header()) + ": name the grade column with --column"
                    + Spelling.suggest(
                            column.orElse(assignment.title()), sheet.header().cells()));
        }
    }

    private static Optional<Platform> platformOf(Sheet.Row row) {
        if (row.get(0).toLowerCase(Locale.ROOT).contains("student") && Sheet.column(row, "ID") == 1) {
            return Optional.of(Platform.CANVAS);
        }
        return Sheet.column(row, SAKAI_ID) == 0
                ? Optional.of(Platform.SAKAI)
                : Optional.of(Platform.MOODLE).filter(moodle -> Sheet.column(row, MOODLE_ID) >= 0);
    }

    /** The column with the assignment's title, or the sheet's only assignment, or a new one when it has none. */
    private int canvasColumn(Optional<String> column) {
        List<String> headings = sheet.header().cells();
        String wanted = Sheet.key(column.orElse(assignment.title()));
        List<Integer> assignments = IntStream.range(0, headings.size())
                .filter(i -> headings.get(i).matches(".*\\(\\d+\\)\\s*"))
                .boxed()
                .toList();
        return IntStream.range(0, headings.size())
                .filter(i -> Sheet.key(headings.get(i)).equals(wanted)
                        || Sheet.key(headings.get(i).replaceFirst("\\(\\d+\\)\\s*$", ""))
                                .equals(wanted))
                .findFirst()
                .orElse(
                        column.isPresent() || assignments.size() > 1
                                ? -1
                                : assignments.isEmpty() ? headings.size() : assignments.get(0));
    }

    public String fileName() {
        return "gradebook-" + platform.name().toLowerCase(Locale.ROOT) + ".csv";
    }

    /** Writes the filled-in sheet into the folder, and gives what the instructor should check before uploading it. */
    public List<String> fill(Standings standings, Path folder) {
        Set<String> unplaced = new TreeSet<>(standings.submissions());
        Map<String, Long> names =
                sheet.rows().stream().collect(Collectors.groupingBy(this::name, Collectors.counting()));
        int comment = platform == Platform.MOODLE ? sheet.column("Feedback comments", "反馈评语") : -1;
        List<List<String>> rows = new ArrayList<>();
        for (Sheet.Row row : sheet.all()) {
            List<String> cells = new ArrayList<>(row.cells());
            if (row.line() == sheet.header().line() && grade == cells.size()) {
                cells.add(assignment.title());
            } else if (row.line() > sheet.header().line() && !row.isBlank()) {
                standings
                        .find(platform, account(row), otherIds(row), name(row), names.getOrDefault(name(row), 1L) == 1)
                        .ifPresent(mark -> {
                            unplaced.remove(mark.submission());
                            set(cells, grade, mark.score() == null ? "" : number(mark.score(), row));
                            set(cells, comment, mark.comment());
                        });
            }
            rows.add(cells);
        }
        Sheet.write(folder.resolve(fileName()), rows, sheet.separator());
        List<String> warnings = new ArrayList<>();
        if (!unplaced.isEmpty()) {
            warnings.add(fileName() + " has no row for: " + String.join(", ", unplaced));
        }
        maximum()
                .filter(max -> max.compareTo(assignment.max()) != 0)
                .ifPresent(max -> warnings.add(fileName() + ": '"
                        + sheet.header().get(grade) + "' is out of " + Text.number(max) + " but the rubric is out of "
                        + Text.number(assignment.max()) + "; the scores were not scaled"));
        return warnings;
    }

    private static void set(List<String> cells, int column, String value) {
        if (column >= 0 && !value.isEmpty()) {
            cells.addAll(Collections.nCopies(Math.max(0, column + 1 - cells.size()), ""));
            cells.set(column, value);
        }
    }

    private String number(BigDecimal score, Sheet.Row row) {
        return row.get(sheet.column("Maximum Grade")).contains(",")
                ? Text.number(score).replace('.', ',')
                : Text.number(score);
    }

    private Optional<BigDecimal> maximum() {
        return sheet.rows().stream()
                .map(row -> row.get(0).contains("Points Possible")
                        ? row.get(grade)
                        : row.get(sheet.column("Maximum Grade", "最高分")))
                .flatMap(cell -> Quantities.number(cell).stream())
                .findFirst();
    }

    private String account(Sheet.Row row) {
        return platform == Platform.MOODLE
                ? row.get(Math.max(0, sheet.column(MOODLE_ID))).replaceAll("\\D", "")
                : row.get(1);
    }

    private List<String> otherIds(Sheet.Row row) {
        return Stream.of(
                        "SIS User ID",
                        "SIS Login ID",
                        "ID number",
                        "学号",
                        "Username",
                        "Email address",
                        "Display ID",
                        "显示ID")
                .map(heading -> row.get(sheet.column(heading)))
                .toList();
    }

    private String name(Sheet.Row row) {
        return switch (platform) {
            case CANVAS -> row.get(0);
            case SAKAI -> row.get(2) + " " + row.get(3);
            default -> row.get(sheet.column("Full name", "全名", "姓名"));
        };
    }
}
