package arbiter.judge;

import static java.util.stream.Collectors.joining;

import arbiter.api.Game;
import arbiter.assignment.Case;
import arbiter.assignment.Expectation;
import arbiter.assignment.Procedure;
import arbiter.assignment.Script;
import arbiter.intake.SourceFile;
import arbiter.result.CaseResult;
import arbiter.result.Evidence;
import arbiter.result.Outcome;
import arbiter.rules.Geometry;
import arbiter.sandbox.Stop;
import arbiter.worker.Call;
import arbiter.worker.Call.Op;
import arbiter.worker.Caller;
import arbiter.worker.Reply;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Decides one scripted case from its replies, and gathers what a student needs to see. */
public final class Judge {
    private static final Set<Op> BONUS = EnumSet.of(Op.TARGETS, Op.IN_CHECK, Op.UNDO, Op.CHOOSE_MOVE);
    private static final int MOST_EARLIER_CALLS = 10;

    private final Case one;
    private final Script script;
    private final List<Reply> replies;

    private Judge(Case one, List<Reply> replies) {
        this.one = one;
        this.script = one.script().orElseThrow();
        this.replies = replies;
    }

    public static Finding decide(Case one, List<Reply> replies, Optional<Stop> stop) {
        return new Judge(one, replies).decide(stop);
    }

    /** Runs a case on a game in this JVM. */
    public static Finding inProcess(Case one, Supplier<? extends Game> games, Geometry board) {
        return inProcess(one, Caller.source(games), board, List.of());
    }

    /** Runs any kind of case in this JVM, with no limits. */
    public static Finding inProcess(Case one, Caller.Source program, Geometry board, List<SourceFile> sources) {
        if (one.procedure() instanceof Procedure.JupiterTest test) {
            return JupiterJudge.decide(
                    one, test.suite().run(test.uniqueId(), () -> started(program)), Optional.empty());
        }
        return one.script()
                .map(script -> decide(one, new Caller(program, board.squares()).run(script.calls()), Optional.empty()))
                .orElseGet(
                        () -> DocumentationJudge.decide(List.of(one), sources).get(0));
    }

    private static Game started(Caller.Source program) {
        try {
            Game game = program.newGame();
            game.newGame();
            return game;
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("The game's constructor failed.", e);
        }
    }

    private Finding decide(Optional<Stop> stop) {
        int last = Math.min(replies.size(), script.steps().size()) - 1;
        if (last >= 0
                && replies.get(last).kind() == Reply.Kind.NOT_ATTEMPTED
                && BONUS.contains(script.calls().get(last).op())) {
            return Finding.plain(
                    one, Outcome.NOT_ATTEMPTED, script.calls().get(last).describe() + " is not attempted.");
        }
        Optional<Script.Deviation> deviation = script.deviation(replies);
        if (deviation.isPresent()) {
            Reply reply = deviation.get().actual();
            boolean threw = reply.kind() == Reply.Kind.THREW;
            String frames = threw ? reply.text().lines().skip(1).collect(joining("\n")) : "";
            return wrong(
                    threw ? Outcome.CRASHED : Outcome.FAILED,
                    Wording.of(script, deviation.get()),
                    deviation.get().index(),
                    deviation,
                    frames);
        }
        if (stop.isEmpty() && replies.size() == script.steps().size()) {
            return Finding.plain(one, Outcome.PASSED, "");
        }
        Stop why = stop.orElse(new Stop.Exceeded("did not give one answer to each call", ""));
        int step = Math.min(replies.size(), script.steps().size() - 1);
        return wrong(
                why instanceof Stop.TimedOut ? Outcome.TIMED_OUT : Outcome.CRASHED,
                script.calls().get(step).describe() + " " + why.explain(),
                step,
                Optional.empty(),
                why.frames());
    }

    private Finding wrong(
            Outcome outcome, String message, int step, Optional<Script.Deviation> deviation, String frames) {
        return new Finding(one, CaseResult.of(one, outcome, message, evidence(step, frames)), step, deviation);
    }

    private Evidence evidence(int step, String frames) {
        int action = script.actionAt(step);
        Call call = script.calls().get(action);
        String expected = "";
        String actual = "";
        int look = script.calls().get(step).op() == Op.BOARD ? step : action + 1;
        if (look < Math.min(replies.size(), script.steps().size())
                && script.steps().get(look).expected() instanceof Expectation.Board board
                && replies.get(look).kind() == Reply.Kind.RETURNED
                && replies.get(look).text().length() == board.letters().length()) {
            expected = board.letters();
            actual = replies.get(look).text();
        }
        boolean saved = call.op() == Op.SAVE
                && step == action
                && step < replies.size()
                && replies.get(step).kind() == Reply.Kind.RETURNED;
        return new Evidence(
                earlier(action),
                call.describe(),
                call.op() == Op.LOAD || call.op() == Op.PLAY ? call.argument() : "",
                call.op() == Op.MOVE ? call.argument() : "",
                call.op() == Op.LOAD || call.op() == Op.SAVE
                        ? ""
                        : script.steps().get(action).before(),
                expected,
                actual,
                saved ? script.steps().get(step).expected().describe() : "",
                saved ? Wording.brief(replies.get(step).text(), 1000) : "",
                frames);
    }

    private String earlier(int action) {
        List<String> calls = script.calls().subList(script.startOf(action), action).stream()
                .filter(call -> !call.looks())
                .map(Call::describe)
                .toList();
        int skipped = Math.max(0, calls.size() - MOST_EARLIER_CALLS);
        return (skipped > 0 ? "... " : "") + String.join(", ", calls.subList(skipped, calls.size()));
    }
}
