package arbiter.classroom;

import static java.util.stream.Collectors.joining;

import arbiter.assignment.Assignment;
import arbiter.download.Platform;
import arbiter.download.Submitter;
import arbiter.gradebook.Roster;
import arbiter.gradebook.Standings;
import arbiter.gradebook.Student;
import arbiter.report.Summary;
import arbiter.support.Disk;
import arbiter.support.Sheet;
import arbiter.support.Text;
import arbiter.support.Zip;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Writes {@code grades.csv}, {@code students.csv} and Moodle's feedback zip. */
final class ClassSheets {
    private ClassSheets() {}

    static void write(
            ResultsFolder folder,
            Assignment assignment,
            List<Summary> summaries,
            List<Submitter> submitters,
            Roster roster,
            Standings standings) {
        grades(folder.root().resolve("grades.csv"), assignment, summaries);
        if (!roster.students().isEmpty()) {
            students(folder.root().resolve("students.csv"), roster, standings);
        }
        Map<String, byte[]> pages = new TreeMap<>();
        submitters.stream()
                .filter(one -> one.platform() == Platform.MOODLE)
                .forEach(one -> pages.put(
                        Disk.safeName(one.name()) + "_" + one.account() + "_assignsubmission_file/feedback.html",
                        Disk.bytes(folder.feedback(one.id()))));
        if (!pages.isEmpty()) {
            Disk.write(folder.root().resolve("moodle-feedback.zip"), Zip.of(pages));
        }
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

    private static void students(Path file, Roster roster, Standings standings) {
        List<List<String>> rows = new ArrayList<>(List.of(List.of("student", "name", "submission", "score", "late %")));
        for (Student student : roster.students()) {
            rows.add(standings
                    .of(student)
                    .map(mark -> List.of(
                            student.id(),
                            student.name(),
                            mark.submission(),
                            cell(mark.score()),
                            cell(mark.latePercent())))
                    .orElse(List.of(student.id(), student.name(), "", "", "")));
        }
        Sheet.write(file, rows, ',');
    }
}
