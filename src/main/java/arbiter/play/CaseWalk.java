package arbiter.play;

import arbiter.assignment.Assignment;
import arbiter.assignment.Case;
import arbiter.assignment.Expectation;
import arbiter.assignment.Reference;
import arbiter.assignment.ReplyText;
import arbiter.assignment.Script;
import arbiter.game.Board;
import arbiter.grading.judge.Judge;
import arbiter.io.BadInput;
import arbiter.io.Message;
import arbiter.sandbox.Attempt;
import arbiter.sandbox.Session;
import arbiter.sandbox.Stop;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import arbiter.sandbox.protocol.Request;
import arbiter.sandbox.worker.Caller;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A case call by call, with what was expected beside what a program did. */
public final class CaseWalk {
    /** One call, with the look at the board that follows it. The boards have one letter a cell. */
    public record Stage(
            Call call, Message expected, Message actual, String expectedBoard, String actualBoard, boolean wrong) {}

    private CaseWalk() {}

    /** @param session the student's worker; without one, the reference stands in */
    public static List<Stage> of(Assignment assignment, Case one, Optional<Session> session) {
        if (!(assignment.reference() instanceof Reference.Playable reference
                && one.procedure() instanceof Script script)) {
            throw new BadInput(Message.of("case.noBoard", one.id()));
        }
        List<Call> calls = script.calls().stream()
                .flatMap(call -> Stream.of(call, Call.BOARD))
                .toList();
        List<Reply> truth =
                Caller.of(reference::newGame, reference.board().squares()).run(calls);
        Optional<Attempt> attempt = session.map(worker -> worker.run(
                Request.Mode.ALONE, calls, assignment.limits().of(one).multipliedBy(2)));
        List<Reply> all = attempt.map(Attempt::replies).orElse(truth);
        List<Reply> replies = IntStream.range(0, (all.size() + 1) / 2)
                .mapToObj(i -> all.get(2 * i))
                .toList();
        List<Stage> stages = new ArrayList<>();
        for (int i = 0; i < script.steps().size() && 2 * i <= all.size(); i++) {
            Script.Step step = script.steps().get(i);
            int failing = Judge.failureFrom(script.startOf(i), script, replies, attempt.flatMap(Attempt::stop))
                    .map(failure -> failure.step() < 0 ? replies.size() - 1 : failure.step())
                    .orElse(Integer.MAX_VALUE);
            // Once a game has gone wrong its later calls say nothing, so they are left out.
            if (i == failing || (i < failing && step.call().op() != Call.Op.BOARD)) {
                stages.add(new Stage(
                        step.call(),
                        step.expected().equals(Expectation.ACCEPTED)
                                ? Message.of("value.ok")
                                : step.expected().describe(),
                        i < replies.size()
                                ? shown(step.call(), replies.get(i))
                                : attempt.flatMap(Attempt::stop)
                                        .map(Stop::explain)
                                        .orElse(Message.verbatim("-")),
                        board(truth, 2 * i + 1, reference.board()),
                        board(all, 2 * i + 1, reference.board()),
                        i == failing));
            }
        }
        return stages;
    }

    private static String board(List<Reply> replies, int index, Board board) {
        return index < replies.size()
                        && replies.get(index) instanceof Reply.Letters seen
                        && seen.letters().length() == board.size()
                ? seen.letters()
                : ".".repeat(board.size());
    }

    private static Message shown(Call call, Reply reply) {
        return reply instanceof Reply.Done
                ? Message.of("value.ok")
                : call.op() == Call.Op.BOARD && reply instanceof Reply.Letters
                        ? Message.of("value.thisBoard")
                        : ReplyText.of(reply);
    }
}
