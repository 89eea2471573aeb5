package arbiter.cli;

import arbiter.assignment.Assignment;
import arbiter.assignment.Case;
import arbiter.assignment.Procedure;
import arbiter.assignment.Reference;
import arbiter.game.model.ModelProgram;
import arbiter.game.sample.RulesTrial;
import arbiter.grading.Grader;
import arbiter.grading.judge.Judge;
import arbiter.grading.score.CaseResult;
import arbiter.grading.score.Examination;
import arbiter.grading.score.Outcome;
import arbiter.grading.score.Verdict;
import arbiter.io.BadInput;
import arbiter.io.Disk;
import arbiter.io.Scratch;
import arbiter.io.Text;
import arbiter.publish.demo.ExampleClass;
import arbiter.publish.kit.NewGame;
import arbiter.sandbox.Sandbox;
import arbiter.submission.intake.Item;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        description = {
            "Checks a rubric and its cases, and that the reference earns full marks.",
            "Exits with 1 if it does not or a rule has no case, and with 2 if the files have mistakes."
        },
        footer = {"", "Example:", "  ./grader validate --rubric my-course/rubric.yaml"})
final class ValidateCommand extends ArbiterCommand {
    private static final int TRIAL_GAMES = 300;

    @Option(
            names = "--solution",
            paramLabel = "PATH",
            description = "A model answer to grade, for an assignment with no game.")
    @Nullable
    Path solution;

    @Override
    public Integer call() {
        Assignment assignment = showing("Reading the rubric and searching for cases", this::load);
        List<Case> cases = assignment.cases();
        out().println(Text.printable(assignment.title()) + ": " + Text.count(cases.size(), "case") + " ("
                + cases.stream().filter(Case::hidden).count() + " hidden, "
                + cases.stream().filter(Case::generated).count() + " generated), " + Text.number(assignment.max())
                + " points.");
        assignment.disagreements().forEach(line -> out().println(style().bad(line)));
        assignment
                .reference()
                .rules()
                .filter(any -> !assignment.reference().classPath().isEmpty())
                .map(rules -> showing("Playing random games", () -> RulesTrial.run(rules, TRIAL_GAMES)))
                .ifPresent(lines -> lines.forEach(line -> out().println("Warning: " + line)));
        NewGame.outdatedHandout(assignment.rubric()).ifPresent(line -> out().println("Warning: " + line));
        assignment.warnings().stream()
                .filter(line -> !assignment.untested().contains(line))
                .forEach(line -> out().println("Warning: " + Text.printable(line)));
        assignment.leftOut().forEach(line -> out().println(Text.printable(line)));
        Optional<List<CaseResult>> results = showing("Running the cases", () -> results(assignment));
        if (results.isEmpty()) {
            out().println("The files are in order. There is no reference to run; name a model answer with --solution.");
            return Main.OK;
        }
        List<CaseResult> lost = results.get().stream()
                .filter(one -> one.outcome() != Outcome.PASSED)
                .toList();
        lost.forEach(
                one -> out().println(style().bad(one.id() + ": " + one.message().english())));
        out().println(
                        lost.isEmpty()
                                ? style().good("The reference earns full marks.")
                                : "The reference fails " + Text.count(lost.size(), "case") + ".");
        assignment.untested().forEach(line -> out().println(style().bad(Text.printable(line))));
        return lost.isEmpty() && assignment.untested().isEmpty() ? Main.OK : Main.FAILED;
    }

    private Optional<List<CaseResult>> results(Assignment assignment) {
        Reference reference = assignment.reference();
        if (solution != null) {
            return Optional.of(examine(assignment, existing(solution)));
        }
        if (reference.isGame()) {
            Supplier<?> games = reference instanceof Reference.Modelled modelled
                    ? () -> new ModelProgram(modelled.model(), null)
                    : ((Reference.Playable) reference)::newGame;
            return Optional.of(assignment.answeredByTheReference().cases().stream()
                    .filter(one -> !(one.procedure() instanceof Procedure.Documented))
                    .map(one -> Judge.inProcess(one, games).result())
                    .toList());
        }
        if (rubric != null) {
            return Optional.empty();
        }
        try (Scratch model = new Scratch()) {
            new ExampleClass(source())
                    .edited(List.of())
                    .forEach((file, text) -> Disk.write(model.path().resolve(file), text));
            return Optional.of(examine(assignment, model.path()));
        }
    }

    private static List<CaseResult> examine(Assignment assignment, Path program) {
        Examination found = new Grader(assignment, Sandbox.best()).examine(List.of(Item.of(program)), Optional.empty());
        if (found.verdict() != Verdict.GRADED) {
            throw new BadInput(found.reason());
        }
        return found.cases();
    }
}
