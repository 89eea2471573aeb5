package arbiter.course;

import static java.util.stream.Collectors.joining;

import arbiter.assignment.Assignment;
import arbiter.course.gradebook.Gradebook;
import arbiter.course.gradebook.Roster;
import arbiter.course.gradebook.Standings;
import arbiter.course.gradebook.Student;
import arbiter.io.Archives;
import arbiter.io.Disk;
import arbiter.io.Sheet;
import arbiter.io.Text;
import arbiter.report.Summary;
import arbiter.submission.download.Platform;
import arbiter.submission.download.Submitter;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** Writes {@code grades.csv}, {@code students.csv}, the gradebooks and Moodle's feedback zip. */
final class ClassSheets {
    private ClassSheets() {}

    /** Gives what the instructor should check before uploading any of them. */
    static List<String> write(
            ResultsFolder folder,
            Assignment assignment,
            List<Summary> summaries,
            List<Submitter> submitters,
            Roster roster,
            Standings standings,
            List<Gradebook> gradebooks) {
        grades(folder.root().resolve("grades.csv"), assignment, summaries);
        if (!roster.students().isEmpty()) {
            students(folder, roster, standings);
        }
        List<String> warnings = new ArrayList<>();
        Map<Platform, Integer> copies = new EnumMap<>(Platform.class);
        Map<String, Path> pages = new TreeMap<>();
        for (Gradebook book : gradebooks) {
            int copy = copies.merge(book.platform(), 1, Integer::sum);
            String name =
                    "gradebook-" + book.platform().name().toLowerCase(Locale.ROOT) + (copy == 1 ? "" : "-" + copy);
            Gradebook.Filled filled = book.fill(standings, folder.root(), name);
            warnings.addAll(filled.warnings());
            if (book.platform() == Platform.MOODLE) {
                filled.marks()
                        .forEach((entry, mark) ->
                                pages.put(moodleEntry(entry.name(), entry.account()), page(folder, roster, mark)));
            }
        }
        if (!copies.containsKey(Platform.MOODLE)) {
            // A team folder's number is no participant's, and Moodle would hand the page to whoever has that number.
            List<Submitter> uploads = submitters.stream()
                    .filter(one -> one.platform() == Platform.MOODLE)
                    .toList();
            uploads.stream()
                    .filter(one -> !one.account().isEmpty() && !roster.isTeam(one.name()))
                    .forEach(one -> pages.put(moodleEntry(one.name(), one.account()), folder.feedback(one.id())));
            if (uploads.stream().anyMatch(one -> roster.membersOf(one).size() > 1 || roster.isTeam(one.name()))) {
                warnings.add(
                        "Only Moodle's worksheet numbers every member of a team. Give it with --gradebook, and moodle-feedback.zip has a page for each.");
            }
        }
        FileUtils.deleteQuietly(folder.root().resolve("moodle-feedback.zip").toFile());
        if (!pages.isEmpty()) {
            Map<String, byte[]> files = new TreeMap<>();
            pages.forEach((name, page) -> files.put(name, Disk.bytes(page)));
            Disk.write(folder.root().resolve("moodle-feedback.zip"), Archives.zip(files));
        }
        return warnings;
    }

    private static String moodleEntry(String name, String participant) {
        return Disk.safeName(name.isEmpty() ? "Participant" : name.replace('_', ' ')) + "_" + participant
                + "_assignsubmission_file/feedback.html";
    }

    private static Path page(ResultsFolder folder, Roster roster, Standings.Mark mark) {
        return mark.student()
                .filter(student -> roster.workOf(student)
                                .map(roster::membersOf)
                                .orElse(List.of())
                                .size()
                        > 1)
                .map(folder::feedback)
                .orElse(folder.feedback(mark.submission()));
    }

    private static String cell(@Nullable BigDecimal score) {
        return score == null ? "" : Text.number(score);
    }

    private static void grades(Path file, Assignment assignment, List<Summary> summaries) {
        List<String> header = new ArrayList<>(List.of("submission"));
        assignment.tasks().forEach(task -> header.add(task.id()));
        header.addAll(List.of("score", "late %", "verdict", "student name", "needs attention"));
        List<List<String>> rows = new ArrayList<>(List.of(header));
        for (Summary summary : summaries) {
            List<String> row = new ArrayList<>(List.of(summary.id()));
            assignment.tasks().forEach(task -> row.add(cell(summary.scoreOf(task.id()))));
            String attention = summary.attention().stream()
                    .map(reason -> reason.lines().findFirst().orElse(""))
                    .collect(joining("; "));
            row.addAll(List.of(
                    cell(summary.score()),
                    cell(summary.latePercent()),
                    summary.verdict().label(),
                    summary.name(),
                    Text.printable(attention)));
            rows.add(row);
        }
        Sheet.write(file, rows, ',');
    }

    private static void students(ResultsFolder folder, Roster roster, Standings standings) {
        List<List<String>> rows =
                new ArrayList<>(List.of(List.of("student", "name", "submission", "score", "late %", "feedback")));
        for (Student student : roster.students()) {
            rows.add(standings
                    .of(student)
                    .map(mark -> List.of(
                            student.id(),
                            student.name(),
                            mark.submission(),
                            cell(mark.score()),
                            cell(mark.latePercent()),
                            FilenameUtils.separatorsToUnix(folder.root()
                                    .relativize(page(folder, roster, mark))
                                    .toString())))
                    .orElse(List.of(student.id(), student.name(), "", "", "", "")));
        }
        Sheet.write(folder.root().resolve("students.csv"), rows, ',');
    }
}
