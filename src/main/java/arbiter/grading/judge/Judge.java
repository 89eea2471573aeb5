package arbiter.grading.judge;

import arbiter.api.Game;
import arbiter.assignment.Case;
import arbiter.assignment.Procedure;
import arbiter.assignment.Script;
import arbiter.sandbox.Stop;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Limit;
import arbiter.sandbox.protocol.Reply;
import arbiter.sandbox.worker.Caller;
import arbiter.submission.intake.SourceFile;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Decides a case from its replies. Nothing else compares a program with the reference. */
public final class Judge {
    public static final Set<Call.Op> BONUS =
            Set.of(Call.Op.TARGETS, Call.Op.IN_CHECK, Call.Op.UNDO, Call.Op.CHOOSE_MOVE);

    private Judge() {}

    public static Finding decide(Case one, List<Reply> replies, Optional<Stop> stop) {
        Optional<Failure> failure = failureFrom(0, one.script().orElseThrow(), replies, stop);
        return stop.isPresent()
                ? new Finding(one, failure, replies, stop, false, Optional.empty())
                : new Finding(one, failure, replies);
    }

    /** The first failure at or after a step. */
    public static Optional<Failure> failureFrom(int first, Script script, List<Reply> replies, Optional<Stop> stop) {
        int last = Math.min(replies.size(), script.steps().size()) - 1;
        if (last >= 0
                && replies.get(last) instanceof Reply.NotAttempted
                && BONUS.contains(script.calls().get(last).op())) {
            return Optional.of(new Failure.NotAttempted(script.calls().get(last)));
        }
        Optional<Failure> wrong = script.deviationFrom(first, replies).map(Failure.WrongReply::new);
        if (wrong.isPresent()
                || (stop.isEmpty() && replies.size() == script.steps().size())) {
            return wrong;
        }
        return Optional.of(new Failure.Stopped(
                Math.min(replies.size(), script.steps().size() - 1),
                stop.orElse(new Stop.Exceeded(Limit.ONE_REPLY_A_CALL, List.of()))));
    }

    /** Runs a case on a game in this JVM. */
    public static Finding inProcess(Case one, Supplier<?> games) {
        return inProcess(one, Caller.source(games), List.of());
    }

    /** Runs any kind of case in this JVM, with no limits. */
    public static Finding inProcess(Case one, Caller.Source program, List<SourceFile> sources) {
        if (one.procedure() instanceof Procedure.JupiterTest test) {
            return JupiterJudge.decide(
                    one, test.suite().run(test.uniqueId(), () -> started(program)), Optional.empty());
        }
        return one.script()
                .map(script -> decide(
                        one,
                        new Caller(program, script.reference().board().squares()).run(script.sent()),
                        Optional.empty()))
                .orElseGet(
                        () -> DocumentationJudge.decide(List.of(one), sources).get(0));
    }

    private static Game started(Caller.Source program) {
        try {
            Game game = (Game) program.newGame();
            game.newGame();
            return game;
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("The game's constructor failed.", e);
        }
    }
}
