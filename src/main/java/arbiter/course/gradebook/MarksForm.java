package arbiter.course.gradebook;

import static java.util.stream.Collectors.joining;

import arbiter.assignment.Assignment;
import arbiter.assignment.Task;
import arbiter.io.BadInput;
import arbiter.io.DateTimes;
import arbiter.io.Disk;
import arbiter.io.Quantities;
import arbiter.io.Sheet;
import arbiter.io.SheetReader;
import arbiter.io.Spelling;
import arbiter.io.Text;
import arbiter.submission.download.Submitter;
import arbiter.submission.intake.Item;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/** The sheet on which an instructor enters marks by hand, comments, and corrections to lateness. */
public final class MarksForm {
    private static final List<String> FIRST = List.of("submission", "name");
    public static final String ADJUSTMENT = "adjustment";
    private static final String YES = "y(es)?|true|x|1|是";
    private static final List<String> OPTIONAL = List.of(ADJUSTMENT, "reason", "student", "released");
    private static final List<String> LAST = List.of("submitted", "extension", "comment");

    /**
     * What a row says.
     *
     * @param marks by task id, and under {@link #ADJUSTMENT}
     * @param reason for an override or an adjustment
     * @param released whether a mark that is held may go back
     */
    public record Entry(
            Map<String, BigDecimal> marks,
            Optional<Instant> submitted,
            Optional<Extension> extension,
            String comment,
            String reason,
            boolean released) {
        static final Entry BLANK = new Entry(Map.of(), Optional.empty(), Optional.empty(), "", "", false);

        /** What is one member's alone, in a row that names them. */
        Entry own() {
            return new Entry(
                    marks.containsKey(ADJUSTMENT) ? Map.of(ADJUSTMENT, marks.get(ADJUSTMENT)) : Map.of(),
                    Optional.empty(),
                    extension,
                    "",
                    reason,
                    false);
        }

        /** What such a row says of the team's submission. */
        Entry shared() {
            Map<String, BigDecimal> ofTasks = new HashMap<>(marks);
            ofTasks.remove(ADJUSTMENT);
            return new Entry(ofTasks, submitted, Optional.empty(), comment, ofTasks.isEmpty() ? "" : reason, released);
        }
    }

    /**
     * A row that says something.
     *
     * @param typed its cell under {@code submission}
     * @param student its cell under {@code student}
     * @param meant the submission that has the typed id, as its own or its account's
     */
    record Row(String place, String typed, String student, Optional<Submitter> meant, Entry entry) {
        boolean namesItsSubmission() {
            return student.isEmpty()
                    && meant.filter(one -> key(one.id()).equals(key(typed))).isPresent();
        }
    }

    private final Path file;
    private final Assignment assignment;
    private final List<Task> tasks;
    private final List<Submitter> submitters;
    private final Map<List<String>, Row> rows = new LinkedHashMap<>();
    private final List<String> warnings = new ArrayList<>();
    private final List<String> problems = new ArrayList<>();
    private final Set<String> listed = new HashSet<>();
    private final SheetReader reader;
    private @Nullable Sheet sheet;
    private boolean untouched = true;

    /** @throws BadInput with every mistake in the file, if there is one */
    public MarksForm(Path file, SheetReader reader, Assignment assignment, List<Submitter> submitters) {
        this.reader = reader;
        this.file = file;
        this.assignment = assignment;
        this.submitters = submitters;
        tasks = assignment.leaves().filter(Task::takesManualMark).toList();
        if (Files.exists(file)) {
            sheet = reader.read(file, "a column 'submission'", row -> Sheet.column(row, "submission") >= 0);
            read(sheet);
        }
        if (!problems.isEmpty()) {
            throw new BadInput(problems);
        }
    }

    /** The form in a results folder, which Excel may have saved as a workbook beside it. */
    public static MarksForm in(Path folder, SheetReader reader, Assignment assignment, List<Submitter> submitters) {
        MarksForm plain = new MarksForm(folder.resolve("marks.csv"), reader, assignment, submitters);
        MarksForm workbook = new MarksForm(folder.resolve("marks.xlsx"), reader, assignment, submitters);
        if (!plain.rows.isEmpty()
                && !workbook.rows.isEmpty()
                && !plain.entries().equals(workbook.entries())) {
            throw new BadInput(plain.file + " and " + workbook.file
                    + " hold different marks. Remove one, or name it with --marks.");
        }
        return workbook.rows.isEmpty() ? plain : workbook;
    }

    private Map<List<String>, Entry> entries() {
        return rows.entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, row -> row.getValue().entry()));
    }

    public Path file() {
        return file;
    }

    Collection<Row> rows() {
        return rows.values();
    }

    public List<String> warnings() {
        return warnings;
    }

    private static String key(String id) {
        return Quantities.normal(id).toLowerCase(Locale.ROOT);
    }

    private List<String> columns() {
        return Stream.of(FIRST.stream(), tasks.stream().map(Task::id), LAST.stream())
                .flatMap(Function.identity())
                .toList();
    }

    /** The tasks that a sheet may give marks for: an automatic one is overridden, unless it shares a fixed column's name. */
    private List<Task> markable() {
        return assignment.tasks().stream()
                .flatMap(Task::withParts)
                .filter(task -> tasks.contains(task)
                        || Stream.of(FIRST, LAST, OPTIONAL).noneMatch(fixed -> fixed.contains(task.id())))
                .toList();
    }

    private void read(Sheet sheet) {
        List<String> readable = Stream.of(
                        columns(), markable().stream().map(Task::id).toList(), OPTIONAL)
                .flatMap(List::stream)
                .toList();
        problems.addAll(sheet.misalignments());
        untouched = sheet.headerAt() == 0 && sheet.header().cells().equals(columns());
        for (String heading : sheet.header().cells()) {
            if (!heading.isBlank() && readable.stream().map(Sheet::key).noneMatch(Sheet.key(heading)::equals)) {
                String suggestion = Spelling.suggest(heading, readable);
                boolean typo = Spelling.nearest(heading, columns())
                        .filter(meant -> sheet.column(meant) < 0)
                        .isPresent();
                (typo ? problems : warnings)
                        .add(sheet.place(sheet.header()) + ": the column '" + heading + "' is not read" + suggestion);
            }
        }
        Map<String, Submitter> known = new HashMap<>();
        Directory<Submitter> loosely = new Directory<>();
        for (Submitter submitter : submitters) {
            known.put(key(submitter.id()), submitter);
            loosely.add(submitter, "", submitter.id(), submitter.account());
        }
        for (Sheet.Row row : sheet.rows()) {
            String typed = row.get(sheet.column("submission"));
            String student = row.get(sheet.column("student"));
            Optional<Submitter> meant =
                    Directory.only(loosely.withId(typed).stream()).or(() -> Optional.ofNullable(known.get(key(typed))));
            String id = meant.map(Submitter::id).orElse(typed);
            Entry entry = entry(sheet, row);
            listed.add(key(id));
            if (entry.equals(Entry.BLANK)) {
                continue;
            }
            untouched = false;
            Row earlier = rows.put(
                    List.of(key(typed), key(student)), new Row(sheet.place(row), typed, student, meant, entry));
            if (earlier != null && !earlier.entry().equals(entry)) {
                problems.add(sheet.place(row) + ": '" + id + "' has a second row with other values");
            }
        }
    }

    private Entry entry(Sheet sheet, Sheet.Row row) {
        Map<String, BigDecimal> marks = new HashMap<>();
        for (Task task : markable()) {
            String cell = row.get(sheet.column(task.id()));
            Optional<BigDecimal> mark = Quantities.number(cell).filter(number -> number.compareTo(task.points()) <= 0);
            mark.ifPresent(number -> marks.put(task.id(), number.setScale(2, RoundingMode.HALF_UP)));
            if (mark.isEmpty() && !cell.isEmpty()) {
                problems.add(sheet.place(row) + ": the mark '" + cell + "' for " + task.id()
                        + " must be a number from 0 to " + Text.number(task.points()) + ", or blank");
            }
        }
        String added = marks.containsKey(ADJUSTMENT) ? "" : row.get(sheet.column(ADJUSTMENT));
        Quantities.signedNumber(added)
                .ifPresent(number -> marks.put(ADJUSTMENT, number.setScale(2, RoundingMode.HALF_UP)));
        if (!added.isEmpty() && !marks.containsKey(ADJUSTMENT)) {
            problems.add(
                    sheet.place(row) + ": the adjustment '" + added + "' must be a number such as 2 or -1.5, or blank");
        }
        ZoneId zone = Lateness.zone(assignment);
        String time = row.get(sheet.column("submitted"));
        Optional<Instant> submitted = DateTimes.read(time, zone).map(moment -> moment.toInstant());
        if (submitted.isEmpty() && !time.isEmpty()) {
            problems.add(sheet.place(row) + ": the time '" + time
                    + "' is unclear; write the year first, such as 2031-03-15 08:30");
        }
        String released = row.get(sheet.column("released"));
        if (!released.matches("(?i)|" + YES + "|no?|false|0|否")) {
            problems.add(sheet.place(row) + ": '" + released + "' under released must be yes, no or blank");
        }
        return new Entry(
                marks,
                submitted,
                Extension.read(row.get(sheet.column("extension")), zone, sheet.place(row), problems),
                row.get(sheet.column("comment")),
                row.get(sheet.column("reason")),
                released.matches("(?i)" + YES));
    }

    /** Writes the blank form, unless someone has written in the file, before this run or during it. */
    public void writeIfBlank() {
        try {
            if (!Item.of(file).extension().equals("xlsx")
                    && new MarksForm(file, new SheetReader(reader.encoding(), notice -> {}), assignment, submitters)
                            .untouched) {
                List<List<String>> rows = new ArrayList<>(List.of(columns()));
                for (Submitter submitter : submitters) {
                    List<String> row = new ArrayList<>(List.of(submitter.id(), submitter.name()));
                    row.addAll(Collections.nCopies(columns().size() - FIRST.size(), ""));
                    rows.add(row);
                }
                Sheet.write(file, rows, ',');
            }
        } catch (BadInput halfFilled) {
            // The next run will report it.
        }
    }

    /** Adds a row for each of these that has none, below what was written and in the same encoding. */
    public void addRows(List<Submitter> newcomers) {
        Sheet written = sheet;
        List<Submitter> missing = newcomers.stream()
                .filter(one -> !listed.contains(key(one.id())))
                .toList();
        if (written == null || untouched || missing.isEmpty()) {
            return;
        }
        String rows = Sheet.csv(
                missing.stream()
                        .map(one -> written.header().cells().stream()
                                .map(heading -> switch (Sheet.key(heading)) {
                                    case "submission" -> Sheet.asText(one.id());
                                    case "name" -> Sheet.asText(one.name());
                                    default -> "";
                                })
                                .toList())
                        .toList(),
                written.separator());
        if (!append(rows)) {
            warnings.add("Add a row to " + file + " for: "
                    + missing.stream().map(Submitter::id).collect(joining(", ")));
        }
    }

    private boolean append(String rows) {
        byte[] bytes = Text.bytes(file);
        Charset charset = reader.encoding().of(bytes);
        if (SheetReader.isWorkbook(bytes) || !charset.newEncoder().canEncode(rows)) {
            return false;
        }
        try {
            String before = reader.encoding().decode(bytes);
            Disk.write(
                    file, ArrayUtils.addAll(bytes, ((before.endsWith("\n") ? "" : "\r\n") + rows).getBytes(charset)));
            return true;
        } catch (UncheckedIOException openInExcel) {
            return false;
        }
    }
}
