package arbiter.publish.demo;

import arbiter.assignment.Assignment;
import arbiter.assignment.yaml.CaseWriter;
import arbiter.assignment.yaml.Rubrics;
import arbiter.diagnosis.Audit;
import arbiter.grading.Grader;
import arbiter.grading.score.Examination;
import arbiter.grading.score.Result;
import arbiter.grading.score.Scorer;
import arbiter.grading.score.Verdict;
import arbiter.io.BadInput;
import arbiter.io.Disk;
import arbiter.io.Scratch;
import arbiter.sandbox.Sandbox;
import arbiter.submission.intake.Item;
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
                BigDecimal cost = new Scorer(grader.assignment()).cost(model.cases(), result.cases());
                Map<String, String> witness =
                        result.failures().isEmpty() ? witness(id, example.edited(edits), grader.sandbox()) : Map.of();
                rows.add(new Audit.Row(id, "", result.failures().size(), cost, witness, Optional.empty()));
            }
        });
        return rows;
    }

    /** The first case of the built-in assignment that notices the mistake. */
    private static Map<String, String> witness(String id, Map<String, String> sources, Sandbox sandbox) {
        Assignment builtIn = Rubrics.load(Rubrics.builtInRubric(HOMEWORK));
        String failed =
                grade(new Grader(builtIn, sandbox), sources).failures().get(0).id();
        return Map.of(
                id + ".yaml", CaseWriter.write(builtIn.only(List.of(failed)).cases(), builtIn.reference(), Map.of()));
    }

    private static Result grade(Grader grader, Map<String, String> sources) {
        try (Scratch program = new Scratch()) {
            sources.forEach((name, text) -> Disk.write(program.path().resolve(name), text));
            Examination found = grader.examine(List.of(Item.of(program.path())), Optional.empty());
            if (found.verdict() != Verdict.GRADED) {
                throw new IllegalStateException(found.reason().english());
            }
            return new Scorer(grader.assignment()).score("example", found);
        }
    }
}
