package arbiter.cli;

import arbiter.assignment.Assignment;
import arbiter.assignment.yaml.Rubrics;
import arbiter.course.ResultsFolder;
import arbiter.game.Board;
import arbiter.grading.Grader;
import arbiter.grading.Proving;
import arbiter.grading.score.Examination;
import arbiter.grading.score.Result;
import arbiter.grading.score.ResultFile;
import arbiter.grading.score.Scorer;
import arbiter.grading.score.Verdict;
import arbiter.io.Disk;
import arbiter.io.Language;
import arbiter.io.Text;
import arbiter.report.NextStep;
import arbiter.report.TextReport;
import arbiter.sandbox.Sandbox;
import arbiter.sandbox.Workplace;
import arbiter.submission.download.Entries;
import arbiter.submission.intake.Item;
import arbiter.submission.intake.Javac;
import arbiter.submission.intake.NotGradable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Checks one submission on the visible cases.",
            "Exits with 0 if no case failed, 1 if some did or it is not gradable, and 2 on any other error."
        },
        footer = {"", "Example:", "  ./grader check my-game.jar --json result.json"})
final class CheckCommand extends ArbiterCommand {
    private static final int CASES_BETWEEN_COUNTS = 20;

    @Parameters(paramLabel = "SUBMISSION", description = "A jar, a zip, a source folder or a Java file.")
    Path submission;

    @Option(names = "--all", description = "Run the hidden cases too.")
    boolean all;

    @Option(
            names = "--case",
            paramLabel = "ID",
            description = "Run only the case with this id or title, and show it in full. May be repeated.")
    List<String> only = new ArrayList<>();

    @Option(names = "--cases", paramLabel = "PATH", description = "Run the cases of this file or folder instead.")
    @Nullable
    Path cases;

    @Option(names = "--verbose", description = "List every task and cause, and draw the first failed cases of each.")
    boolean verbose;

    @Option(names = "--json", paramLabel = "FILE", description = "Write the result as JSON.")
    @Nullable
    Path json;

    @Option(names = "--junit-xml", paramLabel = "DIR", description = "Write TEST-arbiter.xml into this folder.")
    @Nullable
    Path xml;

    @Option(
            names = "--failures",
            paramLabel = "DIR",
            description = "Where the smallest failing cases go (default: ${DEFAULT-VALUE}).")
    Path failures = Path.of("smallest-failures");

    @Option(names = "--require-sandbox", description = "Refuse to run without bubblewrap.")
    boolean requireSandbox;

    @Option(names = "--watch", description = "Check again whenever a file of the submission is saved, until Ctrl+C.")
    boolean watch;

    @Override
    public Integer call() throws InterruptedException, NotGradable {
        Item item = Item.of(existing(submission));
        if (!item.extension().equals("jar")) {
            Javac.warmUp();
        }
        Grader grader = grader(requireSandbox, this::chosen);
        Workplace place = grader.startAhead(submission);
        grader.prepareAhead();
        for (String seen = ""; watch; Thread.sleep(100)) {
            String now = savedTimes();
            if (!now.equals(seen)) {
                seen = now;
                check(grader, item, place);
                out().println("\n" + ownLanguage().say("next.watching"));
                out().flush();
                place = grader.startAhead(submission);
            }
        }
        return check(grader, item, place);
    }

    private String savedTimes() {
        try {
            return (Files.isDirectory(submission)
                            ? Disk.files(submission).values().stream()
                                    .filter(file -> Disk.name(file).endsWith(".java"))
                            : Stream.of(submission))
                    .map(file -> file + " " + file.toFile().lastModified())
                    .toList()
                    .toString();
        } catch (UncheckedIOException savedMeanwhile) {
            return "changing";
        }
    }

    private int check(Grader grader, Item item, Workplace place) throws NotGradable {
        Assignment assignment = grader.assignment();
        Function<Examination, Result> score = found -> new Scorer(assignment).score(Entries.idOf(submission), found);
        Language words = ownLanguage();
        boolean inFull = verbose || !only.isEmpty();
        boolean brief = !inFull && !assignment.requirements().isEmpty();
        Board board = assignment.reference().board();
        NextStep next = new NextStep(board, words, style());
        AtomicBoolean printed = new AtomicBoolean();
        int total = assignment.cases().size();
        Proving proving = Proving.nextStep(
                found -> {
                    showProgress("");
                    if (brief) {
                        printed.set(true);
                        out().print(next.of(score.apply(found)) + "\n" + style().dim(words.say("report.locating"))
                                + "\n");
                        out().flush();
                    }
                },
                done -> {
                    if (done % CASES_BETWEEN_COUNTS == 1) {
                        showProgress(words.say("next.progress", done, total));
                    }
                });
        // With few cases, an edit that breaks no other would prove nothing.
        Result result = score.apply(grader.examine(
                List.of(item),
                Optional.ofNullable(xml),
                only.isEmpty() && cases == null ? proving : Proving.NONE,
                () -> place));
        showProgress("");
        if (result.verdict() != Verdict.GRADED || !brief) {
            out().print(new TextReport(board, words, style()).of(result, inFull));
        } else {
            out().print(printed.get() ? next.linesOf(result) : next.of(result));
        }
        if (!only.isEmpty() && result.verdict() == Verdict.GRADED) {
            grader.printed(List.of(item))
                    .forEach((id, text) -> out().print("\n" + words.say("next.printed", id) + "\n"
                            + Text.printable(text).indent(3)));
        }
        if (json != null) {
            ResultFile.write(json, result);
        }
        if (cases == null) {
            keepExamples(result, words);
        }
        out().flush();
        grader.sandbox().speedUpWorkers();
        return result.verdict() == Verdict.GRADER_ERROR
                ? Main.ERROR
                : result.verdict() == Verdict.GRADED && result.failures().isEmpty() ? Main.OK : Main.FAILED;
    }

    private Assignment chosen(Assignment whole) {
        Assignment assignment = cases == null ? whole : Rubrics.withCasesFrom(whole, existing(cases));
        assignment = all || cases != null ? assignment : assignment.keeping(one -> !one.hidden());
        return only.isEmpty() ? assignment : assignment.only(only);
    }

    /** A folder that cannot be written is no reason to change the verdict. */
    private void keepExamples(Result result, Language words) {
        try {
            if (ResultsFolder.writeExamples(result, failures)) {
                out().println(Text.printable(words.say("report.again", Text.shellWord(failures.toString()))));
            }
        } catch (UncheckedIOException e) {
            err().println(Text.printable(words.say("report.notKept", String.valueOf(e.getMessage()))));
        }
    }

    /** A first check answers before it prepares for the later ones. */
    @Override
    Sandbox sandbox() {
        return Sandbox.strongest();
    }

    @Override
    Language ownLanguage() {
        return Objects.requireNonNullElseGet(language, Language::ofSystem);
    }
}
