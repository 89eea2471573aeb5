package arbiter.table;

import arbiter.assignment.Assignment;
import arbiter.assignment.Case;
import arbiter.assignment.Expectation;
import arbiter.assignment.Reference;
import arbiter.assignment.Script;
import arbiter.sandbox.Attempt;
import arbiter.sandbox.Session;
import arbiter.sandbox.Stop;
import arbiter.support.BadInput;
import arbiter.worker.Call;
import arbiter.worker.Caller;
import arbiter.worker.Reply;
import arbiter.worker.Wire;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A case call by call, with what was expected beside what a program did. */
public final class CaseWalk {
    /** One call, with the look at the board that follows it. The boards have one letter a cell. */
    public record Stage(
            Call call, String expected, String actual, String expectedBoard, String actualBoard, boolean wrong) {}

    private CaseWalk() {}

    /** @param session the student's worker; without one, the reference stands in */
    public static List<Stage> of(Assignment assignment, Case one, Optional<Session> session) {
        Reference reference = assignment.reference();
        Script script = one.script()
                .filter(any -> reference.games().isPresent())
                .orElseThrow(() -> new BadInput("The case '" + one.id() + "' has no board to show. Use check --case."));
        List<Call> calls = new ArrayList<>();
        script.calls().forEach(call -> calls.addAll(List.of(call, Call.of(Call.Op.BOARD))));
        List<Reply> truth = Caller.of(
                        reference.games().orElseThrow(), reference.geometry().squares())
                .run(calls);
        Optional<Attempt> attempt = session.map(worker -> worker.run(
                Wire.Mode.ALONE, Wire.encode(calls), assignment.limits().of(one).multipliedBy(2)));
        List<Reply> replies = attempt.map(Attempt::replies).orElse(truth);
        String blank = ".".repeat(reference.geometry().size());
        List<Stage> stages = new ArrayList<>();
        for (int i = 0; i < script.steps().size() && 2 * i <= replies.size(); i++) {
            Script.Step step = script.steps().get(i);
            boolean answered = 2 * i < replies.size();
            boolean wrong = !answered || !step.expected().metBy(replies.get(2 * i));
            // Once a game has gone wrong its later calls say nothing, so they are left out.
            boolean derailed = step.call().op() != Call.Op.START
                    && stages.get(stages.size() - 1).wrong();
            if (!derailed && (wrong || step.call().op() != Call.Op.BOARD)) {
                String board =
                        2 * i + 1 < replies.size() ? replies.get(2 * i + 1).text() : blank;
                stages.add(new Stage(
                        step.call(),
                        step.expected().equals(Expectation.ACCEPTED)
                                ? "OK"
                                : step.expected().describe(),
                        answered
                                ? shown(step.call(), replies.get(2 * i))
                                : attempt.flatMap(Attempt::stop)
                                        .map(Stop::explain)
                                        .orElse("-"),
                        truth.get(2 * i + 1).text(),
                        board.length() == blank.length() ? board : blank,
                        wrong));
            }
        }
        return stages;
    }

    private static String shown(Call call, Reply reply) {
        if (reply.kind() == Reply.Kind.RETURNED) {
            return reply.text().isEmpty() ? "OK" : call.op() == Call.Op.BOARD ? "this board" : reply.text();
        }
        return reply.text().isEmpty() ? "not written yet" : reply.text();
    }
}
