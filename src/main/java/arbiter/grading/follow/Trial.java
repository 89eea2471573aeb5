package arbiter.grading.follow;

import arbiter.assignment.Script;
import arbiter.game.ReferenceGame;
import arbiter.game.Rules;
import arbiter.grading.judge.Finding;
import arbiter.grading.judge.Judge;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.List;
import java.util.Optional;

/**
 * One game that a program was put through: a route, and then some steps of a case.
 *
 * @param origins for each step after the route, where it stands in the case's own script
 */
record Trial(Rules rules, Route route, List<Integer> origins, Finding finding) {
    Script script() {
        return finding.of().script().orElseThrow();
    }

    int step() {
        return finding.step();
    }

    int action() {
        return script().actionAt(step());
    }

    Call call() {
        return script().calls().get(action());
    }

    boolean failed() {
        return finding.failure().isPresent();
    }

    boolean failedOnRoute() {
        return step() >= 0 && step() < route.steps().size();
    }

    /** The wrong reply, unless the program was stopped before it gave one. */
    Optional<Reply> reply() {
        return finding.deviation().map(Script.Deviation::actual);
    }

    /** The first step after the failing call and its looks. */
    int nextAction() {
        int next = step() + 1;
        while (next < script().calls().size() && script().calls().get(next).op().looks()) {
            next++;
        }
        return next;
    }

    /** The same run, judged only from the step after the failure. */
    Trial goingOn() {
        return judgedFrom(step() + 1);
    }

    Trial judgedFrom(int first) {
        return step() >= first || !failed()
                ? this
                : new Trial(
                        rules,
                        route,
                        origins,
                        new Finding(
                                finding.of(),
                                Judge.failureFrom(first, script(), finding.replies(), Optional.empty()),
                                finding.replies()));
    }

    ReferenceGame gameBeforeAction() {
        return gameBefore(action());
    }

    ReferenceGame gameAfterAction() {
        return gameBefore(action() + 1);
    }

    private ReferenceGame gameBefore(int index) {
        int length = route.steps().size();
        long moved = route.steps().stream()
                .limit(index)
                .filter(step -> step.call().op() == Call.Op.MOVE)
                .count();
        ReferenceGame game = new Route(List.of(), route.start(), route.moves().subList(0, (int)
                        Math.min(moved, route.moves().size())))
                .game(rules);
        script().calls().subList(Math.min(length, index), index).stream()
                .filter(call -> !call.op().looks())
                .forEach(call -> Truth.reply(game, call));
        return game;
    }
}
