package arbiter.bench.fairness;

import arbiter.assignment.Assignment;
import arbiter.assignment.Case;
import arbiter.assignment.Reference;
import arbiter.game.ReferenceGame;
import arbiter.game.Rules;
import arbiter.grading.judge.Judge;
import arbiter.grading.score.CaseResult;
import arbiter.grading.score.Outcome;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import arbiter.sandbox.worker.Caller;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Checks that what a student is shown agrees with what the program did, and with the points. */
final class Honesty {
    private Honesty() {}

    /** The passed cases that, run as written, first go wrong at their last call other than a look. */
    static List<String> wronglyPassed(Assignment assignment, List<CaseResult> results, Supplier<?> program) {
        Set<String> passed = new HashSet<>();
        for (CaseResult result : results) {
            if (result.outcome() == Outcome.PASSED) {
                passed.add(result.id());
            }
        }
        List<String> wrong = new ArrayList<>();
        for (Case one : assignment.cases()) {
            if (passed.contains(one.id()) && one.script().isPresent()) {
                List<Call> calls = one.script().orElseThrow().calls();
                int last = lastAction(calls);
                int failing = Judge.inProcess(one, program).step();
                // A model's case looks at the board after each call, so all was right before its first failure.
                if (assignment.reference() instanceof Reference.Modelled
                        ? failing >= last
                        : failing == last && leaveTheRightPosition(calls.subList(0, last), assignment, program)) {
                    wrong.add(one.id());
                }
            }
        }
        return wrong;
    }

    /** A step that left a wrong board or turn was not right, even if the case does not look. */
    private static boolean leaveTheRightPosition(List<Call> calls, Assignment assignment, Supplier<?> program) {
        Rules rules = assignment.reference().rules().orElseThrow();
        return calls.isEmpty()
                || positionAfter(calls, rules, program)
                        .equals(positionAfter(calls, rules, () -> new ReferenceGame(rules)));
    }

    private static List<Reply> positionAfter(List<Call> calls, Rules rules, Supplier<?> games) {
        Caller caller = Caller.of(games, rules.board().squares());
        caller.run(calls);
        return List.of(caller.call(Call.BOARD), caller.call(Call.STATUS));
    }

    private static int lastAction(List<Call> calls) {
        int last = calls.size() - 1;
        while (last > 0 && (calls.get(last).op().looks() || calls.get(last) instanceof Call.PieceAt)) {
            last--;
        }
        return last;
    }

    /** The losing requirements that no failed case speaks for or is blocked by. */
    static List<String> unexplained(Set<String> losing, List<CaseResult> notPassed) {
        List<String> unexplained = new ArrayList<>(losing);
        for (CaseResult result : notPassed) {
            unexplained.remove(result.requirement() == null ? result.task() : result.requirement());
            unexplained.remove(result.blockedBy());
        }
        return unexplained;
    }
}
