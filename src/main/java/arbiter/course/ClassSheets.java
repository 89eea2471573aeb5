package arbiter.course;

import static java.util.stream.Collectors.joining;

import arbiter.assignment.Assignment;
import arbiter.course.gradebook.FilledGradebook;
import arbiter.course.gradebook.Gradebook;
import arbiter.course.gradebook.Roster;
import arbiter.course.gradebook.Student;
import arbiter.course.gradebook.Uploads;
import arbiter.grading.score.State;
import arbiter.io.Archives;
import arbiter.io.Disk;
import arbiter.io.Sheet;
import arbiter.io.Text;
import arbiter.report.StudentMark;
import arbiter.report.Summary;
import arbiter.submission.download.Platform;
import arbiter.submission.download.PulledCourse;
import arbiter.submission.download.Submitter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.io.FileUtils;

/** Writes {@code grades.csv}, {@code students.csv}, the gradebooks and Moodle's feedback zip. */
record ClassSheets(
        ResultsFolder folder, Assignment assignment, Roster roster, Function<Student, Optional<StudentMark>> markOf) {
    static final String STUDENTS = "students.csv";

    /** Gives what the instructor should check before uploading any of them. */
    List<String> write(
            List<Summary> summaries, List<StudentMark> marks, List<Submitter> submitters, List<Gradebook> gradebooks) {
        grades(summaries);
        if (!roster.students().isEmpty()) {
            students();
        }
        List<String> warnings = new ArrayList<>();
        Map<Platform, Integer> copies = new EnumMap<>(Platform.class);
        Map<String, String> pages = new TreeMap<>();
        for (Gradebook book : gradebooks) {
            int copy = copies.merge(book.platform(), 1, Integer::sum);
            String name =
                    "gradebook-" + book.platform().name().toLowerCase(Locale.ROOT) + (copy == 1 ? "" : "-" + copy);
            FilledGradebook filled = new FilledGradebook(
                    book, assignment, entry -> roster.studentOf(entry).flatMap(markOf));
            warnings.addAll(filled.write(folder.root(), name, marks));
            if (book.platform() == Platform.MOODLE && !book.hasGroups()) {
                filled.marks().forEach((entry, mark) -> {
                    if (mark.state() != State.HELD) {
                        pages.put(moodleEntry(entry.name(), entry.account()), mark.page());
                    }
                });
            }
        }
        if (pages.isEmpty() && PulledCourse.in(folder.root()).isEmpty()) {
            pages.putAll(pagesByFolder(submitters, summaries, warnings));
        }
        Path zip = folder.root().resolve("moodle-feedback.zip");
        FileUtils.deleteQuietly(zip.toFile());
        if (!pages.isEmpty()) {
            Map<String, byte[]> files = new TreeMap<>();
            pages.forEach(
                    (name, page) -> files.put(name, Disk.bytes(folder.root().resolve(page))));
            Disk.write(zip, Archives.zip(files));
        }
        gradebooks.forEach(book -> unsharedGroupWork(book, submitters).ifPresent(warnings::add));
        return warnings;
    }

    /** The download's own folders are the only ones that reach a Moodle team: their number is the group's. */
    private Map<String, String> pagesByFolder(
            List<Submitter> submitters, List<Summary> summaries, List<String> warnings) {
        Set<String> held = summaries.stream()
                .filter(one -> one.state() == State.HELD)
                .map(Summary::id)
                .collect(Collectors.toSet());
        Map<String, String> pages = new TreeMap<>();
        List<String> unreached = new ArrayList<>();
        for (Submitter one : submitters) {
            if (one.platform() != Platform.MOODLE || held.contains(one.id())) {
                continue;
            }
            Optional<Student> uploader = roster.uploaderOf(one);
            if (!one.account().isEmpty()) {
                pages.put(
                        moodleEntry(one.name(), one.account()),
                        uploader.flatMap(markOf).map(StudentMark::page).orElse(folder.link(folder.feedback(one.id()))));
            }
            if (one.account().isEmpty()
                    || (uploader.isPresent() && roster.membersOf(one).size() > 1)) {
                unreached.add(one.id());
            }
        }
        if (!unreached.isEmpty()) {
            warnings.add(
                    "moodle-feedback.zip cannot reach Moodle's default group, nor partners whom Moodle does not know of"
                            + " unless you give its worksheet with --gradebook. pull and push reach everyone. This concerns: "
                            + String.join(", ", unreached));
        }
        return pages;
    }

    private static String moodleEntry(String name, String number) {
        return Disk.safeName(name.isEmpty() ? "Participant" : name.replace('_', ' ')) + "_" + number
                + "_assignsubmission_file/feedback.html";
    }

    /** Canvas uploads under a name that is not their uploader's, and that no roster shares out. */
    private Optional<String> unsharedGroupWork(Gradebook book, List<Submitter> submitters) {
        Uploads uploads = new Uploads(submitters);
        String ids = book.entries().values().stream()
                .flatMap(entry -> uploads.underAGroupsName(entry).stream())
                .filter(one -> roster.membersOf(one).size() < 2)
                .map(Submitter::id)
                .collect(joining("; "));
        return Optional.of(
                        "The Canvas gradebook marks one member only of what looks like group work. Give --roster with a team column for: "
                                + ids)
                .filter(any -> !ids.isEmpty());
    }

    private void grades(List<Summary> summaries) {
        List<String> header = new ArrayList<>(List.of("submission"));
        assignment.tasks().forEach(task -> header.add(task.id()));
        header.addAll(List.of("score", "late %", "verdict", "student name", "needs attention", "state"));
        List<List<String>> rows = new ArrayList<>(List.of(header));
        for (Summary summary : summaries) {
            List<String> row = new ArrayList<>(List.of(summary.id()));
            assignment.tasks().forEach(task -> row.add(Text.cell(summary.scoreOf(task.id()))));
            String attention = summary.attention().stream()
                    .map(reason -> reason.lines().findFirst().orElse(""))
                    .collect(joining("; "));
            row.addAll(List.of(
                    Text.cell(summary.score()),
                    Text.cell(summary.latePercent()),
                    summary.verdict().label(),
                    summary.name(),
                    Text.printable(attention),
                    summary.state().label()));
            rows.add(row);
        }
        Sheet.write(folder.root().resolve("grades.csv"), rows, ',');
    }

    private void students() {
        List<List<String>> rows = new ArrayList<>(List.of(List.of(
                "student",
                "name",
                "submission",
                "score",
                "late %",
                "feedback",
                "team",
                "section",
                "adjustment",
                "state")));
        for (Student student : roster.students()) {
            Optional<StudentMark> mark = markOf.apply(student);
            rows.add(List.of(
                    student.id(),
                    student.name(),
                    mark.map(own -> own.work().id()).orElse(""),
                    mark.map(own -> Text.cell(own.score())).orElse(""),
                    mark.map(own -> Text.cell(own.latePercent())).orElse(""),
                    mark.map(StudentMark::page).orElse(""),
                    student.team(),
                    student.section(),
                    mark.map(own -> Text.cell(own.adjustment())).orElse(""),
                    mark.map(own -> own.state().label()).orElse("")));
        }
        Sheet.write(folder.root().resolve(STUDENTS), rows, ',');
    }
}
