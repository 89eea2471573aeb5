package arbiter.grading.ledger;

import arbiter.assignment.Expectation;
import arbiter.game.Board;
import arbiter.grading.ledger.Observation.Symptom;
import arbiter.sandbox.protocol.Reply;
import java.util.List;

/** Goes through one run, and judges each answer for as long as the program is in the position that the trial means. */
sealed interface Walk permits BoardWalk, PartsWalk {
    static Walk of(Run run, Habits habits, Board board) {
        return run.inParts() ? new PartsWalk(run) : new BoardWalk(run, habits, board);
    }

    Run run();

    List<Observation> seen();

    /** The steps that were not judged. */
    List<Integer> unreached();

    /** Whether it went wrong at a step that tests nothing, or in starting or loading. */
    boolean setUpFailed();

    /** Of a wrong reply. */
    static Symptom symptom(Expectation expected, Reply reply) {
        if (Reply.endsCase(reply)) {
            return reply instanceof Reply.NotAttempted ? Symptom.UNWRITTEN : Symptom.CRASHES;
        }
        if (expected instanceof Expectation.Refusal) {
            return reply instanceof Reply.Refused ? Symptom.WRONG : Symptom.ACCEPTS;
        }
        return reply instanceof Reply.Refused ? Symptom.REFUSES : Symptom.WRONG;
    }
}
