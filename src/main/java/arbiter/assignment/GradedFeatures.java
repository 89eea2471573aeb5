package arbiter.assignment;

import arbiter.api.Move;
import arbiter.game.Rules;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.EnumSet;
import java.util.Set;

/**
 * What an assignment's cases ask for, so that a handout or skeleton speaks of nothing else.
 *
 * @param places whether a move may put a new piece on the board
 * @param moves whether a move may go from one square to another
 * @param adapted whether students have an interface of the course's own
 * @param errorLine whether a case compares the line that a refused board names
 */
public record GradedFeatures(
        boolean places,
        boolean moves,
        boolean errorLine,
        boolean targets,
        boolean inCheck,
        boolean undo,
        boolean chooseMove,
        boolean saves,
        boolean accounts,
        boolean adapted) {
    public boolean bonus() {
        return targets || inCheck || undo || chooseMove;
    }

    public boolean keeps() {
        return saves || accounts;
    }

    public static GradedFeatures of(Assignment assignment) {
        boolean places = assignment.reference().rules().filter(Rules::places).isPresent();
        boolean moves = !places;
        boolean errorLine = false;
        Set<Call.Op> called = EnumSet.noneOf(Call.Op.class);
        Set<Call.Keep.Step> kept = EnumSet.noneOf(Call.Keep.Step.class);
        for (Script.Step step : assignment.cases().stream()
                .flatMap(one -> one.script().stream())
                .flatMap(script -> script.steps().stream())
                .toList()) {
            called.add(step.call().op());
            if (step.call() instanceof Call.Keep keep) {
                kept.add(keep.step());
            }
            if (step.expected() instanceof Expectation.Refusal refusal) {
                errorLine |= refusal.line() != Reply.Refused.NO_LINE;
            }
            if (step.call() instanceof Call.MakeMove make && !make.move().equals(Move.PASS)) {
                boolean oneSquare = make.move().from().equals(make.move().to());
                places |= oneSquare && !(step.expected() instanceof Expectation.Refusal);
                moves |= !oneSquare;
            }
        }
        return new GradedFeatures(
                places,
                moves,
                errorLine,
                called.contains(Call.Op.TARGETS),
                called.contains(Call.Op.IN_CHECK),
                called.contains(Call.Op.UNDO),
                called.contains(Call.Op.CHOOSE_MOVE),
                kept.contains(Call.Keep.Step.SAVE_TO),
                kept.contains(Call.Keep.Step.REGISTER),
                assignment.reference() instanceof Reference.Modelled);
    }
}
