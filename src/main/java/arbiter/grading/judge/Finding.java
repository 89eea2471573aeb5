package arbiter.grading.judge;

import arbiter.assignment.Case;
import arbiter.assignment.Script;
import arbiter.game.Rule;
import arbiter.grading.score.CaseResult;
import arbiter.grading.score.Outcome;
import arbiter.io.Message;
import arbiter.sandbox.Stop;
import arbiter.sandbox.protocol.Reply;
import java.util.List;
import java.util.Optional;

/**
 * What became of a case.
 *
 * @param replies to its script, as far as that ran
 * @param stop why the program gave no further reply, even if it had gone wrong before
 * @param works whether its rule was seen to be kept at least in part, here or, if the case is blocked, by another route
 * @param broken the rule that it fails for by itself, once a ledger has found that
 */
public record Finding(
        Case of,
        Optional<Failure> failure,
        List<Reply> replies,
        Optional<Stop> stop,
        boolean works,
        Optional<Rule> broken) {
    public Finding(Case of, Optional<Failure> failure, List<Reply> replies) {
        this(
                of,
                failure,
                replies,
                failure.orElse(null) instanceof Failure.Stopped stopped
                        ? Optional.of(stopped.stop())
                        : Optional.empty(),
                false,
                Optional.empty());
    }

    public Finding working(boolean seenToWork) {
        return new Finding(of, failure, replies, stop, seenToWork, broken);
    }

    public Finding breaking(Rule rule) {
        return new Finding(of, failure, replies, stop, works, Optional.of(rule));
    }

    public static Finding passed(Case of) {
        return new Finding(of, Optional.empty(), List.of());
    }

    public static Finding failed(Case of, Failure failure) {
        return new Finding(of, Optional.of(failure), List.of());
    }

    public static Finding stated(Case of, Outcome outcome, Message why) {
        return failed(of, new Failure.Stated(outcome, why));
    }

    public Outcome outcome() {
        return failure.map(Failure::outcome).orElse(Outcome.PASSED);
    }

    /** The step of the script at which it went wrong, or -1. */
    public int step() {
        return failure.map(Failure::step).orElse(-1);
    }

    /** Present when that step gave a reply. */
    public Optional<Script.Deviation> deviation() {
        return failure.orElse(null) instanceof Failure.WrongReply wrong
                ? Optional.of(wrong.deviation())
                : Optional.empty();
    }

    /** The finding as a result holds it, with what a student needs to see. */
    public CaseResult result() {
        Failure.Blocked blocked = failure.orElse(null) instanceof Failure.Blocked by ? by : null;
        CaseResult result = CaseResult.of(
                of,
                outcome(),
                failure.map(why -> FailureText.of(of, why)).orElse(Message.none()),
                step() < 0
                        ? null
                        : new EvidenceCollector(of.script().orElseThrow(), replies)
                                .of(blocked == null ? failure.orElseThrow() : blocked.cause()));
        CaseResult judged = blocked == null
                ? broken.map(rule -> result.failingFor(rule.id())).orElse(result)
                : result.blocked(blocked.by().id(), blocked.rule().id(), blocked.link() == Failure.Blocked.Link.AGREES);
        return works ? judged.working() : judged;
    }
}
