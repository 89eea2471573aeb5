package arbiter.grading.follow;

import arbiter.assignment.Expectation;
import arbiter.assignment.Script;
import arbiter.game.ReferenceGame;
import arbiter.game.Rules;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Adds to a case a look at the board and the status before each call that builds on them, so that a failure shows where it arises. */
final class SetUpChecks {
    private SetUpChecks() {}

    static Script added(Script script, Rules rules) {
        ReferenceGame game = new ReferenceGame(rules);
        List<Script.Step> steps = new ArrayList<>();
        Set<Call.Op> due = EnumSet.noneOf(Call.Op.class);
        for (Script.Step step : script.steps()) {
            Call.Op op = step.call().op();
            if (!op.looks()) {
                if (op != Call.Op.START
                        && (op != Call.Op.LOAD
                                || (step.expected() instanceof Expectation.Refusal && steps.size() > 1))) {
                    Truth.looks(game, true).stream()
                            .filter(look -> due.contains(look.call().op()))
                            .forEach(steps::add);
                }
                due.clear();
            }
            due.remove(op);
            steps.add(step.expected() instanceof Expectation.Opening ? Truth.step(game, Call.BOARD) : step);
            Reply reply = Truth.reply(game, step.call());
            if (Set.of(Call.Op.START, Call.Op.NEW_GAME, Call.Op.MOVE, Call.Op.PLAY, Call.Op.UNDO)
                            .contains(op)
                    || (op == Call.Op.LOAD && reply.equals(Reply.DONE))) {
                due.addAll(List.of(Call.Op.BOARD, Call.Op.STATUS));
            }
        }
        return script.looking(steps);
    }
}
