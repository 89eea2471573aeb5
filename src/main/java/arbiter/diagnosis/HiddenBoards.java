package arbiter.diagnosis;

import arbiter.assignment.Case;
import arbiter.assignment.Script;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The boards of the hidden case that an example is cut from. Neither the example nor its contrast may come to one. */
record HiddenBoards(Set<Object> boards) {
    /** None for a visible case. */
    static HiddenBoards of(Case source) {
        return new HiddenBoards(source.script().orElseThrow().steps().stream()
                .filter(any -> source.hidden())
                .map(HiddenBoards::board)
                .collect(Collectors.toSet()));
    }

    /** A model's set-up has no board before it, and is known by what it is given. */
    private static Object board(Script.Step step) {
        return step.before().isEmpty() ? step.call() : step.before();
    }

    /** Whether the call that a step makes or looks at is on none of them. */
    boolean areAvoidedBy(Script script, int step) {
        return !boards.contains(board(script.steps().get(script.actionAt(step))));
    }

    boolean areAvoidedBy(Script script) {
        return areAvoidedBy(script, script.steps().size() - 1);
    }

    /** A search for a contrast could otherwise undo the change that led away from them. */
    Diagnostician.Probe keptFrom(Diagnostician.Probe probe) {
        return (one, mode) -> areAvoidedBy(one.script().orElseThrow()) ? probe.run(one, mode) : Optional.empty();
    }
}
