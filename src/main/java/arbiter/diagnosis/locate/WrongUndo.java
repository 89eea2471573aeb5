package arbiter.diagnosis.locate;

import arbiter.assignment.Expectation;
import arbiter.assignment.Script;
import arbiter.game.Position;
import arbiter.grading.judge.Finding;
import arbiter.grading.ledger.Observation;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The boards that {@code undo} leaves if the stored one shares its parts with the one that is played on. */
public enum WrongUndo {
    /** It shares its squares. */
    UNCHANGED,
    /** It shares a piece, which the move has promoted or turned. */
    OTHER_KIND;

    /** Nothing unless they all show the same. */
    public static Optional<WrongUndo> inAll(List<Observation> failures) {
        return in(failures.get(0).finding()).filter(first -> failures.stream().allMatch(first::isIn));
    }

    public boolean isIn(Observation failure) {
        return failure.action().op() == Call.Op.UNDO && in(failure.finding()).equals(Optional.of(this));
    }

    static Optional<WrongUndo> in(Finding failure) {
        Script.Deviation wrong = failure.deviation().orElse(null);
        if (wrong == null) {
            return Optional.empty();
        }
        Script script = failure.of().script().orElseThrow();
        Script.Step action = script.steps().get(script.actionAt(failure.step()));
        if (action.call().op() != Call.Op.UNDO
                || script.calls().get(failure.step()).op() != Call.Op.BOARD) {
            return Optional.empty();
        }
        if (wrong.actual().equals(new Reply.Letters(action.before()))
                || (wrong.actual() instanceof Reply.Printed shown
                        && Expectation.Shows.text(shown).equals(action.before()))) {
            return Optional.of(UNCHANGED);
        }
        return wrong.actual() instanceof Reply.Letters shown
                        && wrong.expected() instanceof Expectation.WholeBoard right
                        && fillTheSameSquares(shown.letters(), right.letters())
                ? Optional.of(OTHER_KIND)
                : Optional.empty();
    }

    private static boolean fillTheSameSquares(String one, String other) {
        return one.length() == other.length()
                && IntStream.range(0, one.length())
                        .allMatch(
                                cell -> (one.charAt(cell) == Position.EMPTY) == (other.charAt(cell) == Position.EMPTY));
    }
}
