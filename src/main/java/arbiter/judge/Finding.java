package arbiter.judge;

import arbiter.assignment.Case;
import arbiter.assignment.Script;
import arbiter.result.CaseResult;
import arbiter.result.Outcome;
import java.util.Optional;

/**
 * A case's result, with what diagnosis needs to know of it.
 *
 * @param step the step of the script at which it went wrong, or -1
 * @param deviation present when that step gave a reply
 */
public record Finding(Case of, CaseResult result, int step, Optional<Script.Deviation> deviation) {
    public static Finding plain(Case of, Outcome outcome, String message) {
        return new Finding(of, CaseResult.of(of, outcome, message, null), -1, Optional.empty());
    }

    public Outcome outcome() {
        return result.outcome();
    }
}
