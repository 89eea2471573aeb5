package arbiter.cli;

import arbiter.assignment.Assignment;
import arbiter.assignment.yaml.Rubrics;
import arbiter.course.ClassOutcome;
import arbiter.course.GradedClass;
import arbiter.course.OutputOptions;
import arbiter.grading.score.State;
import arbiter.io.Text;
import arbiter.report.ClassPage;
import arbiter.report.Style;
import arbiter.report.Summary;
import arbiter.submission.download.PulledCourse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What the commands that write a results folder share: the instructor's sheets, and the summary at the end. */
abstract class ClassCommand extends ArbiterCommand {
    private static final int MOST_LISTED = 20;

    @Option(
            names = "--marks",
            paramLabel = "FILE",
            order = 50,
            description = "Marks by hand and comments (default: marks.csv in the results). May be repeated.")
    List<Path> marks = new ArrayList<>();

    @Option(
            names = "--roster",
            paramLabel = "FILE",
            order = 51,
            description = "A sheet of students, with columns id, name, team, section and extension.")
    @Nullable
    Path roster;

    @Option(
            names = "--gradebook",
            paramLabel = "FILE",
            order = 52,
            description = "A sheet exported from Canvas, Moodle, Sakai, Blackboard or Brightspace, to fill in.")
    List<Path> gradebooks = new ArrayList<>();

    @Option(
            names = "--column",
            paramLabel = "HEADING",
            order = 53,
            description = "The gradebook's column for this assignment.")
    @Nullable
    String column;

    OutputOptions outputs() {
        return new OutputOptions(
                marks, Optional.ofNullable(roster), gradebooks, Optional.ofNullable(column), language(), encoding());
    }

    /** A bar on a terminal; elsewhere a line now and then. */
    BiConsumer<Integer, Integer> progress() {
        boolean terminal = style().colour();
        AtomicReference<String> last = new AtomicReference<>("");
        ProgressBarBuilder look = new ProgressBarBuilder()
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(terminal ? 200 : 10_000)
                .setConsumer(new DelegatingProgressBarConsumer(
                        line -> {
                            err().print(terminal ? "\r" + line : line.equals(last.getAndSet(line)) ? "" : line + "\n");
                            err().flush();
                        },
                        72));
        Map<Integer, ProgressBar> bars = new ConcurrentHashMap<>();
        return (done, total) -> {
            ProgressBar bar = bars.computeIfAbsent(
                            total, all -> look.setInitialMax(all).build())
                    .stepTo(done);
            if (done.equals(total)) {
                bar.close();
                err().print(terminal ? "\n" : "");
            }
        };
    }

    int summarise(Assignment assignment, ClassOutcome outcome, Path folder) {
        List<Summary> summaries = outcome.summaries();
        int width = summaries.stream()
                        .mapToInt(summary -> summary.id().length())
                        .max()
                        .orElse(0)
                + 2;
        List<Summary> listed = summaries.size() <= MOST_LISTED
                ? summaries
                : summaries.stream()
                        .filter(summary -> !summary.attention().isEmpty())
                        .toList();
        for (Summary summary : listed.subList(0, Math.min(listed.size(), MOST_LISTED))) {
            String remark = Stream.concat(
                            summary.causes().stream().filter(any -> summaries.size() <= MOST_LISTED),
                            summary.attention().stream())
                    .findFirst()
                    .orElse("")
                    .lines()
                    .findFirst()
                    .orElse("");
            String score =
                    String.format(Locale.ROOT, "%6s  ", summary.score() == null ? "-" : Text.number(summary.score()));
            out().println(Text.printable(Style.pad(summary.id(), width) + score + StringUtils.abbreviate(remark, 100))
                    .stripTrailing());
        }
        if (listed.size() > MOST_LISTED) {
            out().println("... and " + (listed.size() - MOST_LISTED) + " more that need attention.");
        }
        out().println("\n" + style().bold(ClassPage.overview(assignment, summaries, outcome.marks())));
        if (outcome.graded() < summaries.size()) {
            out().println(outcome.graded() + " run now; " + (summaries.size() - outcome.graded())
                    + " unchanged and only scored again.");
        }
        if (outcome.changed() > 0) {
            out().println(Text.count(outcome.changed(), "mark") + " changed; " + folder.resolve("changes.csv")
                    + " says whose and why.");
        }
        outcome.warnings().forEach(warning -> out().println(style().bad(Text.printable(warning))));
        long unmarked = summaries.stream()
                .filter(summary -> summary.state() == State.PROVISIONAL)
                .count();
        if (unmarked > 0) {
            out().println("Marks by hand are missing or disputed for " + unmarked + ": run mark " + folder
                    + ", or fill in " + outcome.marksForm() + " and run this again.");
        }
        long held = summaries.stream()
                .filter(summary -> summary.state() == State.HELD && summary.score() != null)
                .count();
        if (held > 0) {
            out().println(style().bad("Held for a person to look at: " + held
                    + ". Release each in the marking page, or with yes in a column 'released' of the marks form."));
        }
        if (outcome.faulty()) {
            out().println(style().bad(
                            "The grader failed on some submissions. That cost them no points; run this again."));
        }
        out().println("Open " + folder.resolve("index.html"));
        return outcome.faulty() ? Main.FAILED : Main.OK;
    }

    /** Opens a results folder with the rubric, sheets and language of its run, but for those that the command names. */
    GradedClass open(Path results) {
        return new GradedClass(
                existing(results),
                manifest -> {
                    assume(manifest.source());
                    OutputOptions before = manifest.outputs().in(results);
                    OutputOptions outputs = new OutputOptions(
                            marks.isEmpty() ? before.marks() : marks,
                            Optional.ofNullable(roster).or(before::roster),
                            gradebooks.isEmpty() ? before.gradebooks() : gradebooks,
                            Optional.ofNullable(column).or(before::column),
                            Objects.requireNonNullElse(language, before.language()),
                            charset == null ? before.encoding() : encoding());
                    return new GradedClass.Run(source(), assignment(), outputs, manifest, PulledCourse.in(results));
                },
                source -> Rubrics.load(
                        Rubrics.BUILT_IN.contains(source) ? Rubrics.builtInRubric(source) : Path.of(source)));
    }

    /** Takes the assignment that a results folder was graded with, unless the command names one. */
    void assume(String source) {
        if (name == null && rubric == null) {
            name = Rubrics.BUILT_IN.contains(source) ? source : null;
            rubric = name == null ? Path.of(source) : null;
        }
    }
}
