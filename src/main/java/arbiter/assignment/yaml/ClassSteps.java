package arbiter.assignment.yaml;

import arbiter.assignment.Expectation;
import arbiter.assignment.Plan;
import arbiter.assignment.Script;
import arbiter.io.Text;
import arbiter.sandbox.protocol.Call;
import arbiter.submission.intake.StepCompiler;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the steps of a case about plain classes: expressions with their values, and what a class extends. */
final class ClassSteps {
    static final List<String> KEYS = List.of("eval", "is", "elements", "sign", "class", "extends", "implements");

    private final Problems problems;
    private final List<Plan.Ask> steps = new ArrayList<>();

    private ClassSteps(Problems problems) {
        this.problems = problems;
    }

    static Script script(Fields fields, Problems problems) {
        fields.require("steps");
        for (String key : List.of("board", "moves", "allowed", "refused", "expect")) {
            fields.get(key)
                    .ifPresent(
                            node -> problems.add(node, "'" + key + "' needs a game, and the rubric says game: none"));
        }
        ClassSteps reader = new ClassSteps(problems);
        fields.list("steps").forEach(reader::add);
        if (reader.steps.isEmpty() && fields.has("steps")) {
            problems.add(fields.node(), "the case has no step to check");
        }
        return Script.ofClasses(reader.steps);
    }

    private void add(Node node) {
        if (node.text() != null) {
            evaluate(node, node.text(), new Expectation.Returns());
            return;
        }
        Fields step = new Fields(node, "a step", KEYS, problems);
        if (step.has("class")) {
            Call call = new Call.Supertypes(step.text("class").orElse(""));
            check(node, step.text("class").orElse("") + ".class");
            List<Node> parents = Stream.concat(step.list("extends").stream(), step.list("implements").stream())
                    .toList();
            if (parents.isEmpty()) {
                steps.add(new Plan.Ask(call, new Expectation.Returns()));
            }
            parents.forEach(
                    parent -> steps.add(new Plan.Ask(call, new Expectation.Supertype(String.valueOf(parent.text())))));
            return;
        }
        step.require("eval");
        step.text("eval").ifPresent(expression -> evaluate(node, expression, expectation(step)));
    }

    private static Expectation expectation(Fields step) {
        if (step.has("elements")) {
            return new Expectation.Elements(step.list("elements").stream()
                    .map(item -> String.valueOf(item.text()))
                    .sorted()
                    .toList());
        }
        return step.choice("sign", Expectation.Sign.NAMES)
                .<Expectation>map(name -> new Expectation.Sign(Expectation.Sign.NAMES.indexOf(name) - 1))
                .or(() -> step.read("is", "one value; for an array use 'elements'", Optional::of)
                        .map(text -> new Expectation.Prints(
                                text.matches("-?\\d+\\.\\d+") ? Text.number(new BigDecimal(text)) : text)))
                .orElse(new Expectation.Returns());
    }

    private void evaluate(Node where, String expression, Expectation expected) {
        check(where, expression);
        steps.add(new Plan.Ask(new Call.Evaluate(expression), expected));
    }

    private void check(Node where, String expression) {
        StepCompiler.syntaxError(expression)
                .ifPresent(error -> problems.add(where, "cannot read the expression: " + error));
    }
}
