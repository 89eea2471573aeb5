package arbiter.course.gradebook;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import arbiter.assignment.Assignment;
import arbiter.assignment.LatePolicy;
import arbiter.io.DateTimes;
import arbiter.io.Sheet;
import arbiter.io.SheetReader;
import arbiter.submission.download.Platform;
import arbiter.submission.download.Submitter;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A sheet that the instructor exported from a course platform: what it says of each student, and of when they handed in. */
public final class Gradebook {
    private static final List<String> OTHER_IDS = List.of(
            "SIS User ID",
            "SIS Login ID",
            "ID number",
            "Student ID",
            "OrgDefinedId",
            "学号",
            "Username",
            "Email address",
            "E-Mail-Adresse",
            "Display ID",
            "显示ID");

    private final Sheet sheet;
    private final GradebookColumns columns;
    private final Assignment assignment;
    private final Map<Sheet.Row, GradebookEntry> entries = new LinkedHashMap<>();

    /** @param column the heading of the grade column, where it cannot be told */
    public Gradebook(Path file, SheetReader reader, Assignment assignment, Optional<String> column) {
        this.assignment = assignment;
        sheet = reader.readExport(
                file,
                "the columns of an export from Canvas, Moodle, Sakai, Blackboard or Brightspace",
                row -> GradebookColumns.platformOf(row).isPresent()
                        || column.filter(name -> Sheet.column(row, name) >= 0).isPresent());
        columns = GradebookColumns.of(sheet, assignment.title(), column);
        Map<String, Long> names =
                sheet.rows().stream().collect(Collectors.groupingBy(this::name, Collectors.counting()));
        // The date nearest the rubric's is the class's, in the zone of whoever downloaded the sheet.
        Instant rubrics = assignment.late().map(LatePolicy::due).orElse(Instant.EPOCH);
        String usualDue = sheet.rows().stream()
                .map(row -> row.get(columns.due()))
                .distinct()
                .min(Comparator.comparing(due ->
                        Duration.between(rubrics, time(due).orElse(Instant.MAX)).abs()))
                .orElse("");
        sheet.rows().forEach(row -> entries.put(row, entry(row, names.getOrDefault(name(row), 1L) == 1, usualDue)));
    }

    private Optional<Instant> time(String cell) {
        return DateTimes.read(cell, Lateness.zone(assignment)).map(ZonedDateTime::toInstant);
    }

    public Platform platform() {
        return columns.platform();
    }

    public boolean hasGroups() {
        return columns.group() >= 0;
    }

    GradebookColumns columns() {
        return columns;
    }

    public Map<Sheet.Row, GradebookEntry> entries() {
        return entries;
    }

    /** When the sheet says that each submission came in, by its id. */
    public Map<String, String> times(Uploads uploads, Consumer<String> notices) {
        Map<String, String> times = new HashMap<>();
        List<String> corrected = new ArrayList<>();
        // Only the time of a member who has the class's due date can be checked against the status.
        Comparator<Sheet.Row> ownDatesLast = Comparator.comparing(
                row -> requireNonNull(entries.get(row)).due().isPresent());
        for (Sheet.Row row : sheet.rows().stream().sorted(ownDatesLast).toList()) {
            GradebookEntry entry = requireNonNull(entries.get(row));
            String cell = row.get(columns.submitted());
            Optional<Submitter> work =
                    uploads.of(entry).filter(one -> cell.length() > 1 && !times.containsKey(one.id()));
            if (work.isPresent()) {
                Optional<Instant> other = otherTime(row, entry);
                times.put(work.get().id(), other.map(Instant::toString).orElse(cell));
                other.ifPresent(any -> corrected.add(work.get().id()));
            }
        }
        if (!corrected.isEmpty()) {
            notices.accept(sheet.file() + ": by the rubric's due date and zone, its times disagree with its Status for "
                    + String.join(", ", corrected)
                    + ". They are in the zone of whoever downloaded it, so Status was followed. If the rubric means another"
                    + " due date than Moodle's, fill in 'submitted' on the marks form.");
        }
        return times;
    }

    /** A student's own due date is in the zone of the sheet's times, whichever that is, and so needs no check. */
    private Optional<Instant> otherTime(Sheet.Row row, GradebookEntry entry) {
        Optional<Instant> read =
                time(row.get(columns.submitted())).filter(any -> entry.due().isEmpty());
        if (read.isEmpty() || assignment.late().isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(
                        status(row).agreeing(read.get(), assignment.late().get().due()))
                .filter(agreeing -> !agreeing.equals(read.get()));
    }

    private MoodleStatus status(Sheet.Row row) {
        return new MoodleStatus(row.get(columns.status()));
    }

    /** The submissions that their authors have yet to hand in. */
    public List<Submitter> drafts(Uploads uploads) {
        return sheet.rows().stream()
                .filter(row -> status(row).isDraft())
                .flatMap(row -> uploads.of(requireNonNull(entries.get(row))).stream())
                .toList();
    }

    /** Moodle's number serves one assignment only, so no roster or file's name can be using it. */
    private GradebookEntry entry(Sheet.Row row, boolean nameIsUnique, String usualDue) {
        boolean moodle = platform() == Platform.MOODLE;
        String account = moodle ? row.get(columns.account()).replaceAll("\\D", "") : id(row, columns.account());
        List<String> ids = Stream.concat(
                        OTHER_IDS.stream().map(heading -> id(row, sheet.column(heading))),
                        Stream.of(moodle ? "" : account))
                .toList();
        Optional<Instant> due = status(row)
                .extension(Lateness.zone(assignment))
                .or(() -> time(row.get(columns.due()))
                        .filter(any -> !row.get(columns.due()).equals(usualDue)));
        return new GradebookEntry(
                platform(),
                account,
                ids,
                name(row),
                nameIsUnique,
                row.get(columns.group()),
                row.get(columns.section()),
                due,
                row.cells());
    }

    /** Brightspace puts a number sign before each. */
    private static String id(Sheet.Row row, int column) {
        return row.get(column).replaceFirst("^#", "");
    }

    private String name(Sheet.Row row) {
        return columns.name().stream().map(row::get).collect(joining(" ")).strip();
    }
}
