package arbiter.course;

import static java.util.stream.Collectors.joining;

import arbiter.assignment.Assignment;
import arbiter.course.gradebook.Gradebook;
import arbiter.course.gradebook.GradebookEntry;
import arbiter.course.gradebook.Lateness;
import arbiter.course.gradebook.MarksForm;
import arbiter.course.gradebook.MarksForms;
import arbiter.course.gradebook.Roster;
import arbiter.course.gradebook.RosterFile;
import arbiter.course.gradebook.Student;
import arbiter.course.gradebook.Uploads;
import arbiter.course.marks.HandMarks;
import arbiter.course.marks.Journal;
import arbiter.grading.score.Adjustments;
import arbiter.grading.score.Examination;
import arbiter.grading.score.Result;
import arbiter.grading.score.Scorer;
import arbiter.io.DateTimes;
import arbiter.io.SheetReader;
import arbiter.io.Text;
import arbiter.submission.download.PulledCourse;
import arbiter.submission.download.Submitter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** All that the instructor, the platforms and the markers have said of a class, and how it bears on each student's mark. */
public final class ClassRecords {
    private final Assignment assignment;
    private final ResultsFolder folder;
    private final Journal journal;
    private final Scorer scorer;
    private final MarksForms forms;
    private final Lateness lateness;
    private final Roster roster;
    private final boolean listsEveryone;
    private final List<Gradebook> gradebooks;
    private final Map<String, GradebookEntry> pulledStudents = new LinkedHashMap<>();
    private final Set<String> drafts = new HashSet<>();
    private final List<String> notices = new ArrayList<>();

    /** Reads every sheet, so that a mistake in one stops a run before it starts. */
    ClassRecords(
            Assignment assignment,
            ResultsFolder folder,
            List<Submitter> submitters,
            Optional<PulledCourse> pulled,
            OutputOptions outputs,
            Journal journal) {
        this.assignment = assignment;
        this.folder = folder;
        this.journal = journal.refresh();
        scorer = new Scorer(assignment);
        SheetReader sheets = new SheetReader(outputs.encoding(), notices::add);
        MarksForms bySubmission = new MarksForms(readForms(outputs.marks(), sheets, submitters), submitters);
        gradebooks = outputs.gradebooks().stream()
                .map(file -> new Gradebook(file, sheets, assignment, outputs.column()))
                .toList();
        Uploads uploads = new Uploads(submitters);
        Map<String, String> times = new HashMap<>();
        gradebooks.forEach(book -> times.putAll(book.times(uploads, notices::add)));

        listsEveryone = outputs.roster().isPresent() || pulled.isPresent();
        roster = new Roster(
                outputs.roster()
                        .map(file -> RosterFile.read(file, sheets, Lateness.zone(assignment)))
                        .orElse(List.of()),
                submitters,
                pulled.map(course -> studentsOf(course, submitters)).orElse(Map.of()),
                new Lateness(assignment, bySubmission, times)::submitted);
        pulled.ifPresent(this::takeNoteOf);
        for (Gradebook book : gradebooks) {
            book.entries().values().forEach(entry -> roster.enrol(entry, uploads));
            book.drafts(uploads).forEach(one -> drafts.add(one.id()));
        }
        forms = bySubmission.knowing(roster);
        lateness = new Lateness(assignment, forms, times);
    }

    private List<MarksForm> readForms(List<Path> named, SheetReader sheets, List<Submitter> submitters) {
        // A form inside the results is yet to be written; one elsewhere that is missing is a slip.
        named.stream()
                .filter(file -> !Files.exists(file)
                        && !file.toAbsolutePath()
                                .normalize()
                                .startsWith(folder.root().toAbsolutePath().normalize()))
                .forEach(Text::read);
        return named.isEmpty()
                ? List.of(MarksForm.in(folder.root(), sheets, assignment, submitters))
                : named.stream()
                        .map(file -> new MarksForm(file, sheets, assignment, submitters))
                        .toList();
    }

    private Map<GradebookEntry, Optional<Submitter>> studentsOf(PulledCourse course, List<Submitter> submitters) {
        Map<String, Submitter> byId = submitters.stream().collect(Collectors.toMap(Submitter::id, one -> one));
        Map<GradebookEntry, Optional<Submitter>> students = new LinkedHashMap<>();
        for (PulledCourse.Member member : course.students()) {
            GradebookEntry entry = GradebookEntry.of(course, member);
            pulledStudents.put(member.account(), entry);
            students.put(entry, Optional.ofNullable(byId.get(member.submission())));
        }
        return students;
    }

    private void takeNoteOf(PulledCourse course) {
        course.submissions().stream()
                .filter(PulledCourse.Work::draft)
                .forEach(work -> drafts.add(work.by().id()));
        assignment.late().ifPresent(policy -> {
            if (!course.due().isEmpty()
                    && !Instant.parse(course.due())
                            .truncatedTo(ChronoUnit.MINUTES)
                            .equals(policy.due().truncatedTo(ChronoUnit.MINUTES))) {
                notices.add(course.platform().title() + " has the due date "
                        + DateTimes.write(Instant.parse(course.due()), policy.zone()) + ", and the rubric "
                        + DateTimes.write(policy.due(), policy.zone()) + ". The rubric's counts.");
            }
            if (course.ownLatePolicy()) {
                notices.add(
                        course.platform().title() + " has a late policy of its own, so lateness would be charged twice."
                                + " Turn it off, or take 'late' out of the rubric.");
            }
        });
    }

    MarksForms forms() {
        return forms;
    }

    public Roster roster() {
        return roster;
    }

    List<Gradebook> gradebooks() {
        return gradebooks;
    }

    /** By the platform's number for each. */
    Map<String, GradebookEntry> pulledStudents() {
        return pulledStudents;
    }

    /** What concerns the whole class. */
    List<String> warnings() {
        return Stream.of(notices, forms.warnings(), roster.warnings())
                .flatMap(List::stream)
                .toList();
    }

    /** What concerns one submission, apart from its marks by hand. */
    public List<String> warnings(Submitter by) {
        List<String> warnings = new ArrayList<>();
        lateness.warning(by).ifPresent(warnings::add);
        if (drafts.contains(by.id())) {
            warnings.add("is a draft, which was never handed in");
        }
        roster.replacing(by)
                .ifPresent(other -> warnings.add("is set aside, since its team's " + other.id() + " counts"));
        if (listsEveryone
                && roster.membersOf(by).isEmpty()
                && roster.replacing(by).isEmpty()) {
            warnings.add("belongs to nobody on the roster");
        }
        return warnings;
    }

    public String name(Submitter by) {
        String names = roster.membersOf(by).stream()
                .map(Student::name)
                .filter(name -> !name.isEmpty())
                .collect(joining(" & "));
        return names.isEmpty() ? by.name() : names;
    }

    /** Those who share a submission, each with a mark of their own. None where it is one student's. */
    public List<Student> team(Submitter by) {
        List<Student> members = roster.membersOf(by);
        return members.size() > 1 ? members : List.of();
    }

    public WorkCopy copy(Submitter by) {
        return WorkCopy.read(folder, by.id());
    }

    public HandMarks handMarks(Submitter by) {
        return handMarks(by, MarkedWork.read(folder.work(by.id()), copy(by).work())::workOf);
    }

    HandMarks handMarks(Submitter by, UnaryOperator<String> formWork) {
        Map<String, MarksForm.Entry> ownRows = team(by).stream().collect(Collectors.toMap(Student::id, forms::of));
        return new HandMarks(assignment, by.id(), forms.of(by), ownRows, journal, formWork);
    }

    /** A submission's own result. Its lateness is its uploader's, or else the least among its team. */
    public Result score(Submitter by, Examination found, String fingerprint, HandMarks marks) {
        List<Student> students = roster.uploaderOf(by).map(List::of).orElse(roster.membersOf(by));
        return scorer.score(by.id(), found, adjustments(by, name(by), students, marks, ""), fingerprint);
    }

    /** The same for one member of its team, with their own lateness and adjustment. */
    public Result score(Submitter by, Student member, Result team, HandMarks marks) {
        String name = StringUtils.defaultIfEmpty(member.name(), member.id());
        return Scorer.rescored(team, adjustments(by, name, List.of(member), marks, member.id()));
    }

    private Adjustments adjustments(Submitter by, String name, List<Student> students, HandMarks marks, String member) {
        return new Adjustments(
                name,
                by.commit(),
                marks.marks(),
                lateness.of(by, students),
                forms.of(by).comment(),
                marks.remarks(member),
                marks.isReleased(copy(by).work()),
                marks.isUnsettled());
    }
}
