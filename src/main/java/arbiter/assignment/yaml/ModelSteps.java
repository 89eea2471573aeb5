package arbiter.assignment.yaml;

import arbiter.adapter.Action;
import arbiter.assignment.Expectation;
import arbiter.assignment.Plan;
import arbiter.assignment.Reference;
import arbiter.game.model.Moment;
import arbiter.sandbox.protocol.Call;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads and writes the steps of a case about a model. */
record ModelSteps(Reference.Modelled reference, Problems problems) {
    static final List<String> KEYS = List.of("load", "look", "is");
    private static final String ANOTHER_GAME = "another-game";

    Plan plan(Fields fields) {
        fields.require("steps");
        for (String key : List.of("board", "moves", "allowed", "refused", "expect", "named-at-least-once")) {
            fields.get(key)
                    .ifPresent(node -> problems.add(node, "'" + key + "' does not go with 'adapter'; use 'steps'"));
        }
        List<Plan.Step> steps = fields.list("steps").stream()
                .flatMap(node -> step(node).stream())
                .toList();
        if (fields.has("steps") && fields.list("steps").isEmpty()) {
            problems.add(fields.node(), "the case has no step to check");
        }
        return Plan.of(Optional.empty(), steps);
    }

    private Optional<Plan.Step> step(Node node) {
        String text = node.text();
        if (text != null) {
            return Optional.of(
                    text.strip().equals(ANOTHER_GAME)
                            ? new Plan.AnotherGame()
                            : Values.ask(node, reference.call(Action.parse(text)), null));
        }
        Fields step = new Fields(node, "a step", KEYS, problems);
        if (step.has("load")) {
            return step.read("load", "a position's text", Optional::of)
                    .map(position -> Values.ask(node, reference.call(Action.of(Moment.LOAD, position)), null));
        }
        step.require("look", "is");
        return step.choice("look", parts())
                .flatMap(part -> step.text("is")
                        .map(value ->
                                Values.ask(node, reference.call(Action.of(part)), new Expectation.Prints(value))));
    }

    private List<String> parts() {
        return Stream.concat(Stream.of(Moment.BOARD, Moment.ANSWER), Moment.first(reference.model()).facts().stream())
                .toList();
    }

    /** What a case writes down under {@code is} only checks its author, and is left out. */
    static Object written(Plan.Step step) {
        if (step instanceof Plan.Ask ask && ask.call() instanceof Call.Act call) {
            return call.op() == Call.Op.LOAD
                    ? Map.of("load", call.action().text(0))
                    : call.action().toString();
        }
        return ANOTHER_GAME;
    }
}
