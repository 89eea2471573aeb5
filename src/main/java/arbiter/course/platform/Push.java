package arbiter.course.platform;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import arbiter.course.ClassOutcome;
import arbiter.course.GradedClass;
import arbiter.io.BadInput;
import arbiter.io.Language;
import arbiter.io.Text;
import arbiter.report.StudentMark;
import arbiter.report.Style;
import arbiter.submission.download.PulledCourse;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Gives each student of a pulled class their own mark, comment and page, and reads them back. */
public record Push(CoursePlatform platform, GradedClass graded, Settings settings, PrintWriter out) {
    /**
     * @param scale whether marks may be scaled to the platform's maximum
     * @param overwrite whether to replace what somebody else has given
     */
    public record Settings(boolean dryRun, boolean provisional, boolean scale, boolean overwrite) {}

    /**
     * Tells whether nothing stood in the way.
     *
     * @param agreed asks whether to send what has been shown
     */
    public boolean run(PulledCourse pulled, BooleanSupplier agreed) {
        CoursePlatform.Listing now = platform.list();
        int entries = graded.journal().refresh().all().size();
        return graded.published(outcome -> {
            checkMaximum(now.course());
            PushLog log = new PushLog(graded.folder().root(), pulled.address());
            PushPlan plan = new PushPlan(platform, now, pulled, log, settings);
            plan.make(outcome.byAccount(), graded.run().manifest().kept().keySet(), mark -> delivery(mark, now));
            List<PushPlan.Step> due =
                    plan.steps().stream().filter(step -> !step.isDone()).toList();
            show(plan, due, now, outcome);
            boolean clear = plan.omitted().keySet().stream().noneMatch(PushPlan.Omission::isObstacle);
            if (settings.dryRun()) {
                return clear;
            }
            plan.steps().stream()
                    .filter(PushPlan.Step::isDone)
                    .forEach(step -> log.arrived(step.student().account(), step.delivery()));
            if (!due.isEmpty() && !agreed.getAsBoolean()) {
                say("Nothing was sent.");
                return false;
            }
            boolean arrived = send(due, log);
            if (graded.journal().refresh().all().size() > entries) {
                say("Somebody has been marking meanwhile. Push again to send that too.");
            }
            return arrived && clear;
        });
    }

    private void checkMaximum(PulledCourse course) {
        BigDecimal ours = graded.assignment().max();
        if (course.maximum().signum() == 0) {
            throw new BadInput("The assignment on " + course.platform().title()
                    + " is not marked in points. Give it a maximum there.");
        }
        if (course.maximum().compareTo(ours) != 0 && !(settings.scale() && ours.signum() > 0)) {
            throw new BadInput(
                    "The assignment on " + course.platform().title() + " is out of " + Text.number(course.maximum())
                            + ", and the rubric out of " + Text.number(ours) + ". Change one, or give --scale.");
        }
    }

    private Delivery delivery(StudentMark mark, CoursePlatform.Listing now) {
        Language language = graded.outputs().language();
        BigDecimal score = requireNonNull(mark.score());
        BigDecimal ours = graded.assignment().max();
        BigDecimal theirs = now.course().maximum();
        String comment = Stream.of(
                        mark.comment(),
                        ours.compareTo(theirs) == 0 ? "" : language.say("report.scaled", score, ours, theirs),
                        now.abilities().pages() ? language.say("report.attached") : "")
                .filter(part -> !part.isEmpty())
                .collect(joining("\n"));
        return Delivery.of(
                score.multiply(theirs).divide(ours, 2, RoundingMode.HALF_UP),
                now.abilities().comments() ? comment : "",
                graded.folder().root().resolve(mark.page()),
                now.abilities().pages());
    }

    private void show(PushPlan plan, List<PushPlan.Step> due, CoursePlatform.Listing now, ClassOutcome outcome) {
        PulledCourse course = now.course();
        say(course.title() + ", at " + course.address());
        int width = due.stream()
                        .mapToInt(step -> PushPlan.name(step.student()).length())
                        .max()
                        .orElse(0)
                + 4;
        for (PushPlan.Step step : due) {
            String mark = Text.number(step.delivery().mark());
            say("  " + Style.pad(PushPlan.name(step.student()), width)
                    + (step.delivery().markIsIn(step.there())
                            ? mark + ", with new feedback"
                            : PushLog.written(step.there().mark()) + " to " + mark)
                    + (step.overwritten().isEmpty() ? "" : "; OVERWRITES: " + step.overwritten()));
            requireNonNull(outcome.byAccount().get(step.student().account()))
                    .work()
                    .attention()
                    .forEach(note -> say("      " + StringUtils.abbreviate(note.replace('\n', ' '), 110)));
        }
        say(Text.count(due.size(), "mark") + " to send; " + (plan.steps().size() - due.size()) + " there already.");
        plan.omitted()
                .forEach((why, names) -> say("Left out, " + names.size() + " " + why.words
                        + (why.remedy.isEmpty() ? "" : " (" + why.remedy + ")") + ": " + String.join("; ", names)));
        now.notes().forEach(this::say);
        if (!now.abilities().pages() || !now.abilities().comments()) {
            say("The assignment takes no "
                    + (now.abilities().pages()
                            ? "comments"
                            : now.abilities().comments() ? "feedback files" : "comments or feedback files")
                    + ". Turn them on under its feedback types, and push again.");
        }
        if (course.ownLatePolicy()
                && outcome.marks().stream().anyMatch(mark -> mark.latePercent().signum() > 0)) {
            say("Warning: these marks have lateness deducted, and "
                    + course.platform().title() + " will deduct again by its own late policy.");
        }
    }

    private boolean send(List<PushPlan.Step> due, PushLog log) {
        int arrived = 0;
        for (PushPlan.Step step : due) {
            try {
                Optional<String> trouble = send(step, log);
                trouble.ifPresent(text -> say(PushPlan.name(step.student()) + ": " + text));
                arrived += trouble.isEmpty() ? 1 : 0;
            } catch (BadInput failure) {
                throw new BadInput(
                        "Stopped at " + PushPlan.name(step.student()) + ", after " + arrived + " of " + due.size()
                                + ". " + failure.getMessage() + "\nRun push again: it sends only what is missing.",
                        failure);
            }
        }
        if (!due.isEmpty()) {
            say(arrived + " of " + due.size() + " sent and read back.");
        }
        return arrived == due.size();
    }

    /** Gives what went wrong for this student alone. */
    private Optional<String> send(PushPlan.Step step, PushLog log) {
        String account = step.student().account();
        Delivery delivery = step.delivery();
        CoursePlatform.Returned there = platform.returned(account);
        // Somebody may have been marking while the plan was shown.
        Optional<String> foreign = log.foreign(account, delivery, there).filter(any -> !there.equals(step.there()));
        if (foreign.isPresent()) {
            return foreign.map(what -> "not sent, since " + what + ".");
        }
        log.sending(account, delivery);
        platform.send(account, delivery, !delivery.feedbackIsIn(there));
        CoursePlatform.Returned back = platform.returned(account);
        if (!delivery.markIsIn(back) || !(back.feedbackHidden() || delivery.feedbackIsIn(back))) {
            return Optional.of(
                    delivery.markIsIn(back)
                            ? "the mark arrived, but the comment or page did not come back as it was sent."
                            : Text.number(delivery.mark()) + " was sent, but the platform has "
                                    + PushLog.written(back.mark()) + ". The mark may be locked or overridden there.");
        }
        log.arrived(account, delivery);
        return Optional.empty();
    }

    private void say(String line) {
        out.println(Text.printable(line));
        out.flush();
    }
}
