package arbiter.diagnosis;

import arbiter.assignment.Case;
import arbiter.assignment.Script;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The boards of the hidden case that an example is cut from. Neither the example nor its contrast may come to one. */
record HiddenBoards(Set<String> boards) {
    /** None for a visible case. */
    static HiddenBoards of(Case source) {
        return new HiddenBoards(source.script().orElseThrow().steps().stream()
                .filter(any -> source.hidden())
                .map(Script.Step::before)
                .collect(Collectors.toSet()));
    }

    /** Whether the call that a step makes or looks at is on none of them. */
    boolean areAvoidedBy(Script script, int step) {
        return !boards.contains(script.steps().get(script.actionAt(step)).before());
    }

    boolean areAvoidedBy(Script script) {
        return areAvoidedBy(script, script.steps().size() - 1);
    }

    /** A search for a contrast could otherwise undo the change that led away from them. */
    Diagnostician.Probe keptFrom(Diagnostician.Probe probe) {
        return (one, mode) -> areAvoidedBy(one.script().orElseThrow()) ? probe.run(one, mode) : Optional.empty();
    }
}
