package arbiter.course.marking;

import arbiter.assignment.MarkItem;
import arbiter.assignment.Task;
import arbiter.course.ClassOutcome;
import arbiter.course.ClassRecords;
import arbiter.course.GradedClass;
import arbiter.course.gradebook.Student;
import arbiter.course.marks.Entry;
import arbiter.course.marks.HandMarks;
import arbiter.course.marks.Subject;
import arbiter.course.marks.Value;
import arbiter.grading.score.State;
import arbiter.io.Text;
import arbiter.report.Summary;
import arbiter.submission.download.Submitter;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Takes markers' entries, and brings the folder's results up to date soon after. */
final class MarkKeeper implements AutoCloseable {
    private static final int LONGEST_TEXT = 10_000;

    /**
     * @param id the page's name for the entry
     * @param over the entries that the marker builds on. Any other on the subject stands beside this one, as a dispute
     */
    record Change(
            String id,
            String marker,
            String work,
            Subject subject,
            Value value,
            List<String> over,
            @Nullable String undoes) {}

    private final GradedClass graded;
    private final java.util.concurrent.ScheduledExecutorService later = Executors.newSingleThreadScheduledExecutor();
    private final java.util.concurrent.atomic.AtomicBoolean behind =
            new java.util.concurrent.atomic.AtomicBoolean(true);
    private volatile String trouble = "";
    private volatile Set<String> held = Set.of();
    private GradedClass.@Nullable Run published;

    @SuppressWarnings("FutureReturnValueIgnored")
    MarkKeeper(GradedClass graded) {
        this.graded = graded;
        later.scheduleWithFixedDelay(this::publish, 0, 2, TimeUnit.SECONDS);
    }

    /** Why the folder's results lag behind the marks, or empty. */
    String trouble() {
        return trouble;
    }

    /** The ids of the submissions that are held, as of the last time that the results were written. */
    Set<String> held() {
        return held;
    }

    private void publish() {
        try {
            GradedClass.Run run = graded.run();
            if (behind.getAndSet(false) || !run.equals(published)) {
                Optional<ClassOutcome> outcome = graded.publishUnlessBusy();
                behind.compareAndSet(false, outcome.isEmpty());
                outcome.ifPresent(written -> held = written.summaries().stream()
                        .filter(summary -> summary.state() == State.HELD)
                        .map(Summary::id)
                        .collect(Collectors.toSet()));
                published = run;
            }
            trouble = "";
        } catch (RuntimeException failure) {
            behind.set(true);
            trouble = "The marks are saved, but the results are not up to date. " + failure.getMessage();
        }
    }

    /** @throws Refusal if it is no possible mark */
    synchronized void save(Submitter by, Change change) {
        if (Stream.of(change.id(), change.marker(), change.work(), change.subject(), change.value(), change.over())
                        .anyMatch(Objects::isNull)
                || change.marker().isBlank()) {
            throw new Refusal(400, "Give your name first.");
        }
        ClassRecords records = graded.records();
        HandMarks marks = records.handMarks(by);
        check(by, records.team(by), change.subject(), change.value());
        String marker = StringUtils.abbreviate(change.marker().strip(), 60);

        require(
                change.id().matches("[\\w-]{1,64}")
                        && graded.journal().find(change.id()).isEmpty(),
                "That entry has been made already.");
        require(
                change.undoes() == null
                        || graded.journal()
                                .find(change.undoes())
                                .filter(entry -> entry.marker().equals(marker)
                                        && entry.subject().equals(change.subject()))
                                .isPresent(),
                "You can undo only your own entries.");
        graded.journal()
                .add(new Entry(
                        Entry.FORMAT,
                        change.id(),
                        Instant.now().toString(),
                        marker,
                        change.work(),
                        change.subject(),
                        change.value(),
                        marks.on(change.subject()).ids().stream()
                                .filter(change.over()::contains)
                                .toList(),
                        change.undoes()));
        behind.set(true);
    }

    private void check(Submitter by, List<Student> team, Subject subject, Value value) {
        require(
                subject.kind() != null
                        && subject.name() != null
                        && (subject.kind() == Subject.Kind.ITEM_POINTS ? "" : by.id()).equals(subject.submission()),
                "That is about another submission.");
        require(
                value.text().length() + value.place().length() + value.code().length() <= LONGEST_TEXT,
                "A text may have " + LONGEST_TEXT + " characters.");
        if (value.withdraws()) {
            return;
        }
        BigDecimal points = value.points();
        switch (subject.kind()) {
            case MARK ->
                checkMark(
                        graded.assignment()
                                .leaves()
                                .filter(task -> task.id().equals(subject.name()))
                                .findFirst()
                                .orElseThrow(() -> new Refusal(400, "There is no such task.")),
                        value);
            case ADJUSTMENT ->
                require(
                        points != null
                                && (subject.name().isEmpty()
                                        || team.stream()
                                                .anyMatch(member -> member.id().equals(subject.name())))
                                && !value.text().isEmpty(),
                        "An adjustment needs points and a reason.");
            case ITEM_POINTS ->
                require(
                        points != null
                                && graded.assignment()
                                        .leaves()
                                        .anyMatch(task -> task.ticks().stream()
                                                .anyMatch(item -> Subject.pointsOf(task, item)
                                                        .equals(subject))),
                        "Give the item's points.");
            case COMMENT, RELEASE -> require(points == null && value.ticks() == null, "That takes only text.");
        }
    }

    private static void checkMark(Task task, Value value) {
        BigDecimal points = value.points();
        List<String> ticks = Objects.requireNonNullElse(value.ticks(), List.of());
        require(
                points == null
                        ? value.ticks() != null && task.manual()
                        : points.signum() >= 0 && points.compareTo(task.points()) <= 0,
                "Give a number from 0 to " + Text.number(task.points()) + ".");
        require(task.takesManualMark() || !value.text().isEmpty(), "Overriding an automatic task needs a reason.");
        require(task.ticks().stream().map(MarkItem::id).toList().containsAll(ticks), "The rubric has no such item.");
        require(task.items().stream().allMatch(item -> compatible(item, ticks)), "Those items exclude each other.");
    }

    private static boolean compatible(MarkItem item, List<String> ticks) {
        return !(item instanceof MarkItem.Group group)
                || (group.items().stream().allMatch(inner -> compatible(inner, ticks))
                        && (!group.oneOf()
                                || group.items().stream()
                                                .filter(inner ->
                                                        inner.ticks().anyMatch(tick -> ticks.contains(tick.id())))
                                                .count()
                                        <= 1));
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new Refusal(400, otherwise);
        }
    }

    @Override
    public void close() {
        CompletableFuture.runAsync(this::publish, later).join();
        if (behind.get()) {
            System.err.println("The marks are saved, but the results are not up to date. Run grade again.");
        }
        later.shutdown();
    }
}
