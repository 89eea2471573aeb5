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
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        description = {
            "Runs the catalogue of students' mistakes against the cases, and shows what each would cost.",
            "Exits with 1 if a mistake goes unnoticed."
        },
        footer = {"", "Example:", "  ./grader audit --rubric my-course/rubric.yaml --out gaps"})
final class AuditCommand extends ArbiterCommand {
    @Option(names = "--out", paramLabel = "DIR", description = "Also write the case for each gap into this folder.")
    @Nullable
    Path folder;

    @Override
    public Integer call() {
        Assignment assignment = assignment();
        List<Audit.Row> rows = rows(assignment);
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
            gap.witness().forEach((file, text) -> {
                out().print(style().dim("--- " + file) + "\n" + Text.printable(text));
                if (folder != null) {
                    Disk.write(folder.resolve(file), text);
                }
            });
        }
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
        return gaps.isEmpty() ? Main.OK : Main.FAILED;
    }

    private static List<Audit.Row> rows(Assignment assignment) {
        if (assignment.reference() instanceof Reference.Playable
                && assignment.reference().rules().isEmpty()) {
            throw new BadInput(
                    "Mistakes are known for the built-in games and derived from 'rules', so there are none for '"
                            + assignment.reference().name() + "'.");
        }
        return assignment.reference() instanceof Reference.Ruled ruled
                ? new Audit(assignment, ruled).run()
                : ExampleAudit.run(new Grader(assignment, Sandbox.best()));
    }
}
