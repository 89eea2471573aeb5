package arbiter.grading.ledger;

import arbiter.game.Topic;
import arbiter.game.rulebook.CommonRules;
import arbiter.game.rulebook.Point;
import arbiter.game.rulebook.Point.Aspect;
import arbiter.grading.ledger.Observation.Symptom;
import arbiter.sandbox.protocol.Call;

/**
 * The way in which a program misjudges what moves there are. Check, a compulsory capture and an ending all ask that, so a fault
 * spoils them only in its own way: a rook that goes too far may show a check that is not there, but hides none.
 */
enum Lean {
    TOO_FEW,
    TOO_MANY,
    EITHER;

    /** What a failure shows of the moves that other rules would ask for. */
    static Lean shownBy(Observation failure) {
        if (failure.rule().topic().equals(Topic.CHECK)) {
            return ofAnotherMove(failure);
        }
        if (failure.leavesALegalMoveUnmade()) {
            return TOO_FEW;
        }
        return failure.acceptsAnIllegalMove() ? TOO_MANY : EITHER;
    }

    /** How other moves must be misjudged to cause a failure. */
    static Lean behind(Observation failure, Evidence evidence) {
        Point point = failure.point();
        if (failure.site().isPresent()) {
            return EITHER;
        }
        if (failure.action().op() == Call.Op.SAVE && point.aspect() == Aspect.ANSWER) {
            return TOO_FEW;
        }
        if (point.rule().equals(CommonRules.TELLS_CHECK) && point.aspect() == Aspect.ANSWER) {
            return point.negative() ? TOO_MANY : TOO_FEW;
        }
        // Under a rule of check, one side's move too many is the other's too few.
        if (failure.judgesMove() || evidence.hasCheck()) {
            return ofAnotherMove(failure);
        }
        boolean cutShort = point.aspect() == Aspect.TURN
                && !point.negative()
                && !CommonRules.contains(point.rule())
                && evidence.passing().isEmpty();
        if (cutShort || (point.aspect() == Aspect.END && point.negative())) {
            return TOO_FEW;
        }
        // Where a game of Game goes on too long, an experiment looks for the move that the program sees.
        boolean goesOn = point.aspect() == Aspect.END && point.rule().topic().equals(Topic.ENDING);
        return goesOn && failure.isOfAPart() ? TOO_MANY : EITHER;
    }

    /** Where one move forbids another, to accept that one overlooks it. */
    private static Lean ofAnotherMove(Observation failure) {
        if (failure.acceptsAnIllegalMove()) {
            return TOO_FEW;
        }
        return failure.judgesMove() && failure.symptom() == Symptom.REFUSES ? TOO_MANY : EITHER;
    }

    boolean fits(Fault fault) {
        return this == EITHER
                || fault.failures().stream().map(Lean::shownBy).anyMatch(shown -> shown == this || shown == EITHER);
    }
}
