package arbiter.kit;

import static java.util.Objects.requireNonNull;

import arbiter.assignment.Assignment;
import arbiter.assignment.YamlFile;
import arbiter.grading.Grader;
import arbiter.insight.Audit;
import arbiter.intake.Item;
import arbiter.result.Examination;
import arbiter.result.Result;
import arbiter.result.Scorer;
import arbiter.result.Verdict;
import arbiter.sandbox.Sandbox;
import arbiter.support.BadInput;
import arbiter.support.Disk;
import arbiter.support.Scratch;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The audit of the class-hierarchy homework, whose catalogue of mistakes is its example class. */
public final class ExampleAudit {
    private static final String HOMEWORK = "chess-pieces";

    private ExampleAudit() {}

    public static List<Audit.Row> run(Grader grader) {
        ExampleClass example = new ExampleClass(HOMEWORK);
        Result model = grade(grader, example.edited(List.of()));
        if (!model.failures().isEmpty()) {
            throw new BadInput(
                    "The catalogue is for the " + HOMEWORK + " homework, whose model answer fails these cases.");
        }
        List<Audit.Row> rows = new ArrayList<>();
        example.students().forEach((id, edits) -> {
            if (!edits.isEmpty()) {
                Result result = grade(grader, example.edited(edits));
                BigDecimal cost = requireNonNull(model.score()).subtract(requireNonNull(result.score()));
                Map<String, String> witness =
                        result.failures().isEmpty() ? witness(id, example.edited(edits), grader.sandbox()) : Map.of();
                rows.add(new Audit.Row(id, "", result.failures().size(), cost, witness));
            }
        });
        return rows;
    }

    /** The first case of the built-in assignment that notices the mistake. */
    private static Map<String, String> witness(String id, Map<String, String> sources, Sandbox sandbox) {
        Assignment builtIn = Assignment.load(Assignment.builtInRubric(HOMEWORK));
        String failed =
                grade(new Grader(builtIn, sandbox), sources).failures().get(0).id();
        return Map.of(
                id + ".yaml",
                YamlFile.write(Map.of(
                        "cases",
                        List.of(builtIn.only(List.of(failed)).cases().get(0).source()))));
    }

    private static Result grade(Grader grader, Map<String, String> sources) {
        try (Scratch program = new Scratch()) {
            sources.forEach((name, text) -> Disk.write(program.path().resolve(name), text));
            Examination found = grader.examine(List.of(Item.of(program.path())), Optional.empty());
            if (found.verdict() != Verdict.GRADED) {
                throw new IllegalStateException(found.reason());
            }
            return new Scorer(grader.assignment()).score("example", found);
        }
    }
}
