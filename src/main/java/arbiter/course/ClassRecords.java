package arbiter.course;

import static java.util.stream.Collectors.joining;

import arbiter.assignment.Assignment;
import arbiter.course.gradebook.Gradebook;
import arbiter.course.gradebook.Lateness;
import arbiter.course.gradebook.MarksForm;
import arbiter.course.gradebook.MarksForms;
import arbiter.course.gradebook.Roster;
import arbiter.course.gradebook.RosterFile;
import arbiter.course.gradebook.Student;
import arbiter.course.gradebook.Uploads;
import arbiter.course.marks.HandMarks;
import arbiter.course.marks.Journal;
import arbiter.grading.score.Examination;
import arbiter.grading.score.Result;
import arbiter.grading.score.Scorer;
import arbiter.io.SheetReader;
import arbiter.io.Text;
import arbiter.submission.download.Submitter;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** All that the instructor and the markers have said of a class, and how it bears on each submission's score. */
public final class ClassRecords {
    private final Assignment assignment;
    private final ResultsFolder folder;
    private final Journal journal;
    private final Scorer scorer;
    private final MarksForms forms;
    private final Lateness lateness;
    private final Roster roster;
    private final List<Gradebook> gradebooks;
    private final List<String> notices = new ArrayList<>();

    /** Reads every sheet, so that a mistake in one stops a run before it starts. */
    ClassRecords(
            Assignment assignment,
            ResultsFolder folder,
            List<Submitter> submitters,
            OutputOptions outputs,
            Journal journal) {
        this.assignment = assignment;
        this.folder = folder;
        this.journal = journal.refresh();
        scorer = new Scorer(assignment);
        outputs.marks().stream()
                .filter(file -> !Files.exists(file)
                        && !file.toAbsolutePath()
                                .normalize()
                                .startsWith(folder.root().toAbsolutePath().normalize()))
                .forEach(Text::read);
        SheetReader sheets = new SheetReader(outputs.encoding(), notices::add);
        forms = new MarksForms(
                outputs.marks().isEmpty()
                        ? List.of(MarksForm.in(folder.root(), sheets, assignment, submitters))
                        : outputs.marks().stream()
                                .map(file -> new MarksForm(file, sheets, assignment, submitters))
                                .toList(),
                submitters);
        gradebooks = outputs.gradebooks().stream()
                .map(file -> new Gradebook(file, sheets, assignment, outputs.column()))
                .toList();
        Map<String, String> times = new HashMap<>();
        gradebooks.forEach(book -> times.putAll(book.times(new Uploads(submitters))));
        lateness = new Lateness(assignment, forms, times);
        roster = new Roster(
                outputs.roster()
                        .map(file -> RosterFile.read(file, sheets, Lateness.zone(assignment)))
                        .orElse(List.of()),
                submitters,
                lateness::submitted);
    }

    MarksForms forms() {
        return forms;
    }

    Lateness lateness() {
        return lateness;
    }

    Roster roster() {
        return roster;
    }

    List<Gradebook> gradebooks() {
        return gradebooks;
    }

    List<String> notices() {
        return notices;
    }

    public String name(Submitter by) {
        List<Student> members = roster.membersOf(by);
        return members.isEmpty()
                ? by.name()
                : members.stream()
                        .map(Student::name)
                        .filter(name -> !name.isEmpty())
                        .collect(joining(" & "));
    }

    /** A team is in its first member's. */
    public String section(Submitter by) {
        return roster.membersOf(by).stream()
                .map(Student::section)
                .filter(one -> !one.isEmpty())
                .findFirst()
                .orElse("");
    }

    public WorkCopy copy(Submitter by) {
        return WorkCopy.read(folder, by.id());
    }

    public HandMarks handMarks(Submitter by) {
        return handMarks(by, MarkedWork.read(folder.work(by.id()), copy(by).work())::workOf);
    }

    HandMarks handMarks(Submitter by, UnaryOperator<String> formWork) {
        return new HandMarks(assignment, by.id(), forms.of(by), journal, formWork);
    }

    public Result score(Submitter by, Examination found, String fingerprint, HandMarks marks) {
        BigDecimal late =
                lateness.percent(by, roster.uploaderOf(by).map(List::of).orElse(roster.membersOf(by)));
        return scorer.score(
                by.id(), found, marks.adjustments(name(by), late, forms.of(by).comment()), fingerprint);
    }
}
