package arbiter.course.marks;

import static java.util.stream.Collectors.joining;

import arbiter.assignment.Assignment;
import arbiter.assignment.MarkItem;
import arbiter.assignment.Task;
import arbiter.course.gradebook.MarksForm;
import arbiter.grading.score.Adjustments;
import arbiter.grading.score.ItemPoints;
import arbiter.grading.score.Remark;
import arbiter.io.Text;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** What stands for one submission, from the marks forms and the journal together. */
public final class HandMarks {
    private static final String FORM = "the marks form";

    private final Assignment assignment;
    private final String submission;
    private final Map<Subject, Standing> standings;

    /** @param formWork for the id of a form's cell, the fingerprint of the files that it was written for */
    public HandMarks(
            Assignment assignment,
            String submission,
            MarksForm.Entry row,
            Journal journal,
            UnaryOperator<String> formWork) {
        this.assignment = assignment;
        this.submission = submission;
        standings = Standing.among(Stream.of(
                        row.marks().entrySet().stream()
                                .map(cell -> entry(cell.getKey(), cell.getValue(), row, formWork)),
                        journal.of(submission).stream(),
                        journal.of("").stream())
                .flatMap(Function.identity())
                .toList());
    }

    /** A cell is an entry whose id changes with its number, so that the page replaces only the number that it showed. */
    private Entry entry(String column, BigDecimal points, MarksForm.Entry row, UnaryOperator<String> formWork) {
        String id = "form " + column + " " + Text.number(points);
        Subject subject = tasks().anyMatch(task -> task.id().equals(column))
                ? new Subject(Subject.Kind.MARK, submission, column)
                : adjustment();
        return new Entry(
                Entry.FORMAT,
                id,
                "",
                FORM,
                formWork.apply(id),
                subject,
                new Value(null, points, row.reason(), "", ""),
                List.of());
    }

    private Stream<Task> tasks() {
        return assignment.tasks().stream().flatMap(Task::withParts);
    }

    public Subject adjustment() {
        return new Subject(Subject.Kind.ADJUSTMENT, submission, "");
    }

    public Subject markOf(Task task) {
        return new Subject(Subject.Kind.MARK, submission, task.id());
    }

    public Standing on(Subject subject) {
        return standings.getOrDefault(subject, Standing.NONE);
    }

    public List<Entry> comments() {
        return standings.values().stream()
                .flatMap(standing -> standing.entries().stream())
                .filter(entry -> entry.subject().kind() == Subject.Kind.COMMENT
                        && !entry.value().withdraws())
                .toList();
    }

    public BigDecimal pointsOf(Task task, MarkItem.Tick item) {
        return on(Subject.pointsOf(task, item)).value().map(Value::points).orElse(item.points());
    }

    private List<MarkItem.Tick> ticked(Task task, Value value) {
        List<String> ids = Objects.requireNonNullElse(value.ticks(), List.of());
        return task.ticks().stream().filter(item -> ids.contains(item.id())).toList();
    }

    public Adjustments adjustments(String name, BigDecimal latePercent, String comment) {
        Map<String, BigDecimal> marks = new HashMap<>();
        List<Remark> remarks = new ArrayList<>();
        tasks().forEach(task -> on(markOf(task)).value().ifPresent(value -> {
            Map<String, BigDecimal> ticked = new HashMap<>();
            for (MarkItem.Tick item : ticked(task, value)) {
                ticked.put(item.id(), pointsOf(task, item));
                remarks.add(new Remark(Remark.Kind.ITEM, task.id(), item.title(), plain(pointsOf(task, item))));
            }
            BigDecimal points = Objects.requireNonNullElseGet(value.points(), () -> ItemPoints.of(task, ticked))
                    .min(task.points());
            marks.put(task.id(), points);
            if (!task.takesManualMark()) {
                remarks.add(new Remark(Remark.Kind.OVERRIDE, task.id(), value.text(), plain(points)));
            }
        }));
        Optional<Value> adjusted = on(adjustment()).value();
        BigDecimal added = adjusted.map(Value::points).orElse(BigDecimal.ZERO);
        adjusted.filter(any -> added.signum() != 0)
                .ifPresent(value -> remarks.add(new Remark(Remark.Kind.ADJUSTMENT, "", value.text(), plain(added))));
        comments().stream()
                .map(Entry::value)
                .forEach(value -> remarks.add(
                        new Remark(Remark.Kind.COMMENT, "", value.text(), null, value.place(), value.code())));
        return new Adjustments(name, marks, added, latePercent, comment, remarks);
    }

    private static BigDecimal plain(BigDecimal number) {
        return new BigDecimal(Text.number(number));
    }

    /** Whether it was marked on other files than these. */
    public static boolean outdated(Standing standing, String work) {
        return standing.entries().stream().anyMatch(entry -> !entry.value().withdraws())
                && standing.entries().stream()
                        .noneMatch(entry ->
                                entry.work().equals(work) || entry.work().isEmpty());
    }

    /** What an instructor should look at. */
    public List<String> warnings(String work) {
        List<String> warnings = new ArrayList<>();
        List<String> earlier = new ArrayList<>();
        standings.forEach((subject, standing) -> {
            String name = subject.kind() == Subject.Kind.MARK || subject.kind() == Subject.Kind.ITEM_POINTS
                    ? subject.name()
                    : subject.kind().name().toLowerCase(Locale.ROOT);
            if (standing.disputed()) {
                warnings.add(standing.markers() + " differ on " + name
                        + "; neither counts until it is settled in the marking page");
            }
            if (!subject.submission().isEmpty() && outdated(standing, work)) {
                earlier.add(name);
            }
            Optional<Task> task =
                    tasks().filter(one -> markOf(one).equals(subject)).findFirst();
            standing.value()
                    .filter(value -> subject.kind() == Subject.Kind.MARK
                            && task.filter(one -> value.ticks() == null
                                            || ticked(one, value).size()
                                                    == value.ticks().size())
                                    .isEmpty())
                    .ifPresent(value -> warnings.add(
                            "the mark for " + name + " names a task or item that the rubric no longer has"));
        });
        if (!earlier.isEmpty()) {
            warnings.add(
                    0,
                    "marked by hand on an earlier submission: "
                            + earlier.stream().distinct().sorted().collect(joining(", ")));
        }
        return warnings;
    }
}
