package arbiter.course.marking;

import static java.util.Objects.requireNonNull;

import arbiter.assignment.MarkItem;
import arbiter.assignment.Task;
import arbiter.course.ClassRecords;
import arbiter.course.GradedClass;
import arbiter.course.gradebook.Student;
import arbiter.course.marks.Entry;
import arbiter.course.marks.HandMarks;
import arbiter.course.marks.Standing;
import arbiter.course.marks.Subject;
import arbiter.course.marks.Value;
import arbiter.course.screens.WindowEvidence;
import arbiter.grading.score.Result;
import arbiter.grading.score.State;
import arbiter.grading.score.TaskScore;
import arbiter.io.Message;
import arbiter.report.FeedbackPage;
import arbiter.submission.download.Submitter;
import arbiter.submission.intake.ClassPath;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** What the page shows of a class, as data. */
final class MarkingViews {
    private static final Pattern READABLE = Pattern.compile("(?i)(?!.*arbiter/api/).*\\.(java|kt|scala|fxml|md)");
    private static final int MOST_SOURCE_BYTES = 8 << 20;

    /**
     * @param section that of its first student, so that one marker has a team
     * @param unsettled whether it is held, or markers differ, or marked an earlier submission
     */
    record Row(String id, String name, List<String> students, String section, boolean marked, boolean unsettled) {}

    record ClassView(
            String title,
            List<Row> submissions,
            Map<String, Long> markedBy,
            List<String> comments,
            Map<String, String> open,
            String trouble) {}

    /** What stands on one subject. */
    record Slot(Subject subject, @Nullable Value value, List<Entry> entries, boolean disputed, boolean outdated) {}

    record ItemView(
            String id,
            String title,
            @Nullable BigDecimal points,
            boolean oneOf,
            List<ItemView> items,
            @Nullable Slot slot) {}

    record TaskView(
            String id,
            String title,
            BigDecimal max,
            @Nullable BigDecimal score,
            boolean byHand,
            List<ItemView> items,
            Slot slot) {}

    record Member(String id, String name, @Nullable BigDecimal score, Slot adjustment) {}

    /** @param hold why it is held unless it is released, or empty */
    record SubmissionView(
            String id,
            String name,
            String work,
            @Nullable BigDecimal score,
            BigDecimal max,
            State state,
            String hold,
            Slot release,
            List<Member> members,
            List<String> warnings,
            List<TaskView> tasks,
            Slot adjustment,
            List<Slot> comments,
            @Nullable WindowEvidence windows) {}

    record Source(String name, String text) {}

    private final GradedClass graded;

    MarkingViews(GradedClass graded) {
        this.graded = graded;
    }

    ClassView ofClass(Map<String, String> open, Set<String> held, String trouble) {
        ClassRecords records = graded.records();
        List<Task> manual = graded.assignment().leaves().filter(Task::manual).toList();
        List<Row> rows = new ArrayList<>();
        Map<String, Long> markedBy = new TreeMap<>();
        Map<String, Long> comments = new TreeMap<>();
        for (Submitter by : graded.submitters()) {
            if (records.roster().replacing(by).isPresent()) {
                continue;
            }
            List<Student> students = records.roster().membersOf(by);
            String work = records.copy(by).work();
            HandMarks marks = records.handMarks(by);
            List<Standing> standings =
                    manual.stream().map(task -> marks.on(marks.markOf(task))).toList();
            rows.add(new Row(
                    by.id(),
                    records.name(by),
                    students.stream().map(Student::id).toList(),
                    students.stream()
                            .map(Student::section)
                            .filter(one -> !one.isEmpty())
                            .findFirst()
                            .orElse(""),
                    standings.stream().allMatch(standing -> standing.value().isPresent()),
                    !marks.warnings(work).isEmpty() || held.contains(by.id())));
            standings.stream()
                    .flatMap(standing -> standing.entries().stream())
                    .map(Entry::marker)
                    .distinct()
                    .forEach(marker -> markedBy.merge(marker, 1L, Long::sum));
            marks.comments().forEach(entry -> comments.merge(entry.value().text(), 1L, Long::sum));
        }
        return new ClassView(
                graded.assignment().title(),
                rows,
                markedBy,
                comments.entrySet().stream()
                        .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                        .map(Map.Entry::getKey)
                        .toList(),
                open,
                trouble);
    }

    SubmissionView of(Submitter by) {
        ClassRecords records = graded.records();
        HandMarks marks = records.handMarks(by);
        String work = records.copy(by).work();
        Result result = scored(by, records);
        Map<String, TaskScore> scores = result.tasks().stream()
                .flatMap(top -> Stream.concat(Stream.of(top), top.leaves()))
                .collect(Collectors.toMap(TaskScore::id, one -> one, (one, same) -> one));
        List<TaskView> tasks = graded.assignment()
                .leaves()
                .map(task -> new TaskView(
                        task.id(),
                        task.title(),
                        task.points(),
                        requireNonNull(scores.get(task.id())).score(),
                        task.takesManualMark(),
                        task.items().stream()
                                .map(item -> item(task, item, marks))
                                .toList(),
                        slot(marks, marks.markOf(task), work)))
                .toList();
        return new SubmissionView(
                by.id(),
                result.name(),
                work,
                result.score(),
                result.max(),
                result.state(),
                result.examination().hold().english(),
                slot(marks, marks.release(), work),
                Stream.concat(
                                records.team(by).stream()
                                        .map(member -> new Member(
                                                member.id(),
                                                StringUtils.defaultIfEmpty(member.name(), member.id()),
                                                records.score(by, member, result, marks)
                                                        .score(),
                                                slot(marks, marks.adjustment(member.id()), work))),
                                marks.formerMembers().stream()
                                        .map(id -> new Member(id, id, null, slot(marks, marks.adjustment(id), work))))
                        .toList(),
                Stream.of(
                                marks.warnings(work).stream(),
                                records.warnings(by).stream(),
                                Stream.concat(result.flags().stream(), result.doubts().stream())
                                        .map(Message::english))
                        .flatMap(Function.identity())
                        .toList(),
                tasks,
                slot(marks, marks.adjustment(""), work),
                marks.comments().stream()
                        .map(Entry::subject)
                        .distinct()
                        .map(subject -> slot(marks, subject, work))
                        .toList(),
                WindowEvidence.read(graded.folder().screens(by.id()))
                        .filter(seen -> seen.work().equals(work))
                        .orElse(null));
    }

    private Result scored(Submitter by, ClassRecords records) {
        Result stored = graded.stored(by);
        return records.score(by, stored.examination(), stored.fingerprint(), records.handMarks(by));
    }

    /** The result with its hidden cases and marks by hand, as a page of its own. */
    String fullResult(Submitter by) {
        return new FeedbackPage(
                        graded.assignment().reference(), graded.outputs().language())
                .inFull(scored(by, graded.records()));
    }

    private static Slot slot(HandMarks marks, Subject subject, String work) {
        Standing standing = marks.on(subject);
        return new Slot(
                subject,
                standing.value().orElse(null),
                standing.entries(),
                standing.disputed(),
                HandMarks.outdated(standing, work));
    }

    private static ItemView item(Task task, MarkItem item, HandMarks marks) {
        if (item instanceof MarkItem.Group group) {
            return new ItemView(
                    group.id(),
                    group.title(),
                    group.cap().orElse(null),
                    group.oneOf(),
                    group.items().stream()
                            .map(inner -> item(task, inner, marks))
                            .toList(),
                    null);
        }
        MarkItem.Tick tick = (MarkItem.Tick) item;
        return new ItemView(
                tick.id(),
                tick.title(),
                marks.pointsOf(task, tick),
                false,
                List.of(),
                slot(marks, Subject.pointsOf(task, tick), ""));
    }

    List<Source> sources(Submitter by) {
        Path files = graded.folder().files(by.id());
        if (!Files.exists(files)) {
            return List.of();
        }
        List<Source> sources = new ArrayList<>();
        int room = MOST_SOURCE_BYTES;
        for (Map.Entry<String, byte[]> file :
                ClassPath.files(files, READABLE.asMatchPredicate()).entrySet()) {
            room -= file.getValue().length;
            sources.add(new Source(
                    file.getKey(),
                    room < 0
                            ? "// Too much to show. It is in " + files
                            : graded.outputs().encoding().decode(file.getValue())));
        }
        return sources;
    }
}
