package arbiter.cli;

import arbiter.assignment.Assignment;
import arbiter.assignment.Reference;
import arbiter.diagnosis.Audit;
import arbiter.grading.Grader;
import arbiter.io.BadInput;
import arbiter.io.Disk;
import arbiter.io.Text;
import arbiter.publish.demo.ExampleAudit;
import arbiter.report.Style;
import arbiter.sandbox.Sandbox;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        description = {
            "Runs the catalogue of students' mistakes against the cases, and shows what each would cost.",
            "For your own rules, it also names the lines whose branches, or small changes, no case notices.",
            "Exits with 1 if a mistake or a change goes unnoticed."
        },
        footer = {"", "Example:", "  ./grader audit --rubric my-course/rubric.yaml --out gaps"})
final class AuditCommand extends ArbiterCommand {
    private static final String NOT_FOUND = "No case is written: the search came to no position where this changes an"
            + " answer. If the game has one, write a case for it, or add it to examples().";

    @Option(names = "--out", paramLabel = "DIR", description = "Also write the case for each gap into this folder.")
    @Nullable
    Path folder;

    @Override
    public Integer call() {
        Assignment assignment = assignment();
        Optional<Audit> audit = audit(assignment);
        List<Audit.Row> rows = showing(
                "Trying the mistakes",
                () -> audit.map(Audit::run)
                        .orElseGet(() -> assignment.reference() instanceof Reference.Modelled modelled
                                ? Audit.of(assignment, modelled)
                                : ExampleAudit.run(new Grader(assignment, Sandbox.best()))));
        int width = rows.stream().mapToInt(row -> row.id().length()).max().orElse(0) + 2;
        out().println(style().bold(Style.pad("mistake", width) + " cases    cost"));
        for (Audit.Row row : rows) {
            String line = Style.pad(row.id(), width)
                    + String.format(
                            Locale.ROOT,
                            "%6d %7s",
                            row.failedCases(),
                            row.cost().setScale(2, RoundingMode.HALF_UP));
            out().println(
                            row.failedCases() > 0
                                    ? line
                                            + row.warning()
                                                    .map(why -> style().bad("  warning: " + why))
                                                    .orElse("")
                                    : style().bad(line + "  unnoticed"));
        }
        List<Audit.Row> gaps =
                rows.stream().filter(row -> row.failedCases() == 0).toList();
        for (Audit.Row gap : gaps) {
            out().println("\n" + style().bad("Unnoticed: " + gap.id() + ". " + gap.text()));
            show(
                    gap.witness(),
                    assignment.reference().isGame() ? NOT_FOUND : "No case is written, since the rules are not known.");
        }
        List<Audit.Line> lines = showing(
                "Changing the lines of the rules",
                () -> audit.map(own ->
                                own.lines((done, all) -> showProgress("Changed " + done + " of " + all + " lines")))
                        .orElse(List.of()));
        for (Audit.Line line : lines) {
            String text = line.place() + ", where " + line.change() + ".";
            out().println("\n" + (line.witness().isEmpty() ? "Warning: " + text : style().bad("Unnoticed: " + text)));
            if (!line.source().isEmpty()) {
                out().println("    " + Text.printable(line.source()));
            }
            show(line.witness(), NOT_FOUND);
        }
        long open = lines.stream().filter(line -> !line.witness().isEmpty()).count();
        long dear = rows.stream().filter(row -> row.warning().isPresent()).count();
        if (dear > 0) {
            String advice = assignment.requirements().isEmpty()
                    ? "Divide the tasks into requirements."
                    : "Each is charged to several requirements. That may be right for a mistake that spoils every game;"
                            + " otherwise give those requirements cases that it does not touch.";
            out().println("\n" + style().bad("Out of proportion: " + Text.count(dear, "price") + ". " + advice));
        }
        out().println("\nThe cases notice " + (rows.size() - gaps.size()) + " of " + Text.count(rows.size(), "mistake")
                + ".");
        if (audit.isPresent() && !assignment.reference().classPath().isEmpty()) {
            out().println(
                            open == 0
                                    ? "They notice every small change to the rules that was seen to change an answer."
                                    : "They miss a small change to " + Text.count(open, "line") + " of the rules.");
        }
        return gaps.isEmpty() && open == 0 ? Main.OK : Main.FAILED;
    }

    private void show(Map<String, String> witness, String whyNone) {
        if (witness.isEmpty()) {
            out().println(whyNone);
        }
        witness.forEach((file, text) -> {
            out().print(style().dim("--- " + file) + "\n" + Text.printable(text));
            if (folder != null) {
                Disk.write(folder.resolve(file), text);
            }
        });
    }

    /** Nothing for a model, which has only its rules, nor for plain classes, whose mistakes are edits of the example. */
    private static Optional<Audit> audit(Assignment assignment) {
        if (assignment.reference() instanceof Reference.Playable
                && assignment.reference().rules().isEmpty()) {
            throw new BadInput(
                    "Mistakes are known for the built-in games and derived from 'rules', so there are none for '"
                            + assignment.reference().name() + "'.");
        }
        return assignment.reference() instanceof Reference.Ruled ruled
                ? Optional.of(new Audit(assignment, ruled))
                : Optional.empty();
    }
}
