package arbiter.course.marks;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import arbiter.assignment.Assignment;
import arbiter.assignment.MarkItem;
import arbiter.assignment.Task;
import arbiter.course.gradebook.MarksForm;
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
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What stands for one submission, from the marks forms and the journal together. */
public final class HandMarks {
    private static final String FORM = "the marks form";

    private final Assignment assignment;
    private final String submission;
    private final Set<String> members;
    private final Map<Subject, Standing> standings;

    /**
     * @param ownRows what the forms say of each member alone, by the member's id
     * @param formWork for the id of a form's cell, the fingerprint of the files that it was written for
     */
    public HandMarks(
            Assignment assignment,
            String submission,
            MarksForm.Entry row,
            Map<String, MarksForm.Entry> ownRows,
            Journal journal,
            UnaryOperator<String> formWork) {
        this.assignment = assignment;
        this.submission = submission;
        members = ownRows.keySet();
        List<Entry> entries = new ArrayList<>();
        row.marks()
                .forEach((column, points) -> entries.add(cell(
                        tasks().anyMatch(task -> task.id().equals(column))
                                ? new Subject(Subject.Kind.MARK, submission, column)
                                : adjustment(""),
                        column,
                        new Value(null, points, row.reason(), "", ""),
                        formWork)));
        ownRows.forEach((member, own) -> own.marks()
                .forEach((column, points) -> entries.add(cell(
                        adjustment(member),
                        column + " of " + member,
                        new Value(null, points, own.reason(), "", ""),
                        formWork))));
        if (row.released()) {
            entries.add(cell(release(), "released", new Value(null, null, "released", "", ""), formWork));
        }
        entries.addAll(journal.of(submission));
        entries.addAll(journal.of(""));
        standings = Standing.among(entries);
    }

    /** A cell is an entry whose id changes with its number, so that the page replaces only the number that it showed. */
    private static Entry cell(Subject subject, String column, Value value, UnaryOperator<String> formWork) {
        BigDecimal points = value.points();
        String id = "form " + column + (points == null ? "" : " " + Text.number(points));
        return new Entry(Entry.FORMAT, id, "", FORM, formWork.apply(id), subject, value, List.of(), null);
    }

    private Stream<Task> tasks() {
        return assignment.tasks().stream().flatMap(Task::withParts);
    }

    /** @param member empty for the whole team's */
    public Subject adjustment(String member) {
        return new Subject(Subject.Kind.ADJUSTMENT, submission, member);
    }

    public Subject release() {
        return new Subject(Subject.Kind.RELEASE, submission, "");
    }

    /** Other files than those that a person has looked at are held again. */
    public boolean isReleased(String work) {
        return on(release()).value().isPresent() && !outdated(on(release()), work);
    }

    /** Those who have an adjustment of their own, but have left the team or got another id since. */
    public List<String> formerMembers() {
        return standings.keySet().stream()
                .filter(subject -> subject.kind() == Subject.Kind.ADJUSTMENT
                        && on(subject).value().isPresent())
                .map(Subject::name)
                .filter(member -> !member.isEmpty() && !members.contains(member))
                .toList();
    }

    public boolean isUnsettled() {
        return standings.values().stream().anyMatch(Standing::disputed)
                || !formerMembers().isEmpty();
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

    private Map<String, BigDecimal> pointsOfTicks(Task task, Value value) {
        return ticked(task, value).stream().collect(Collectors.toMap(MarkItem::id, item -> pointsOf(task, item)));
    }

    /** By task id. */
    public Map<String, BigDecimal> marks() {
        Map<String, BigDecimal> marks = new HashMap<>();
        tasks().forEach(task -> on(markOf(task))
                .value()
                .ifPresent(value -> marks.put(
                        task.id(),
                        ItemPoints.of(task, Optional.ofNullable(value.points()), pointsOfTicks(task, value)))));
        return marks;
    }

    /** @param member the one whose own adjustment to add, or empty */
    public List<Remark> remarks(String member) {
        List<Remark> remarks = new ArrayList<>();
        Map<String, BigDecimal> marks = marks();
        tasks().forEach(task -> on(markOf(task)).value().ifPresent(value -> {
            ticked(task, value)
                    .forEach(item -> remarks.add(
                            new Remark(Remark.Kind.ITEM, task.id(), item.title(), plain(pointsOf(task, item)))));
            if (!task.takesManualMark()) {
                remarks.add(new Remark(
                        Remark.Kind.OVERRIDE, task.id(), value.text(), plain(requireNonNull(marks.get(task.id())))));
            }
        }));
        for (String whose : Stream.of("", member).distinct().toList()) {
            Optional<Value> value = on(adjustment(whose)).value();
            value.map(Value::points)
                    .filter(points -> points.signum() != 0)
                    .ifPresent(points -> remarks.add(new Remark(
                            Remark.Kind.ADJUSTMENT, "", value.orElseThrow().text(), plain(points))));
        }
        comments().stream()
                .map(Entry::value)
                .forEach(value -> remarks.add(
                        new Remark(Remark.Kind.COMMENT, "", value.text(), null, value.place(), value.code())));
        return remarks;
    }

    private static BigDecimal plain(BigDecimal number) {
        return new BigDecimal(Text.number(number));
    }

    /** Whether it was marked on other files than these. What concerns the whole class never is. */
    public static boolean outdated(Standing standing, String work) {
        return standing.entries().stream().anyMatch(entry -> !entry.value().withdraws())
                && standing.entries().stream()
                        .noneMatch(entry -> entry.work().equals(work)
                                || entry.work().isEmpty()
                                || entry.subject().submission().isEmpty());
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
            if (subject.kind() != Subject.Kind.RELEASE && outdated(standing, work)) {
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
        formerMembers()
                .forEach(member -> warnings.add("the adjustment for " + member
                        + " alone does not count, as its team has no such member now; clear it in the marking page"));
        if (!earlier.isEmpty()) {
            warnings.add(
                    0,
                    "marked by hand on an earlier submission: "
                            + earlier.stream().distinct().sorted().collect(joining(", ")));
        }
        return warnings;
    }
}
