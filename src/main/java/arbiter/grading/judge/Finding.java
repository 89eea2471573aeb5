package arbiter.grading.judge;

import arbiter.api.MoveError;
import arbiter.assignment.Case;
import arbiter.assignment.Expectation;
import arbiter.assignment.Script;
import arbiter.game.Board;
import arbiter.game.Position;
import arbiter.grading.score.CaseResult;
import arbiter.grading.score.Outcome;
import arbiter.io.Message;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * What became of a case.
 *
 * @param replies to its script, as far as that ran
 */
public record Finding(Case of, Optional<Failure> failure, List<Reply> replies) {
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
        return blocked != null
                ? result.blocked(blocked.by().id(), blocked.link() == Failure.Blocked.Link.AGREES)
                : !of.requirement().isEmpty() && (tellsMovesApart() || readsFiles() || loadsItsBoard())
                        ? result.working()
                        : result;
    }

    /** Whether, in a case about moves, one kind of piece had a move rightly accepted and one to an empty square rightly refused. */
    private boolean tellsMovesApart() {
        Map<Character, Set<Reply>> answers = new HashMap<>();
        of.script().filter(Finding::onlyMoves).ifPresent(script -> {
            Board board = script.reference().board();
            for (int i = 0; i < (step() < 0 ? replies.size() : step()); i++) {
                Script.Step step = script.steps().get(i);
                if (step.call() instanceof Call.MakeMove make
                        && step.expected().metBy(replies.get(i))
                        && board.contains(make.move().from())
                        && board.contains(make.move().to())
                        && (replies.get(i).equals(Reply.DONE)
                                || (replies.get(i) instanceof Reply.Refused refused
                                        && !List.of(MoveError.GAME_OVER, MoveError.INVALID_FROM_POSITION)
                                                .contains(refused.error())
                                        && step.before()
                                                        .charAt(board.cell(
                                                                make.move().to()))
                                                == Position.EMPTY))) {
                    answers.computeIfAbsent(
                                    step.before().charAt(board.cell(make.move().from())), piece -> new HashSet<>())
                            .add(replies.get(i));
                }
            }
        });
        return answers.values().stream().anyMatch(given -> given.contains(Reply.DONE) && given.size() > 1);
    }

    private static boolean onlyMoves(Script script) {
        return script.calls().stream()
                .map(Call::op)
                .allMatch(op -> op.looks()
                        || List.of(Call.Op.START, Call.Op.LOAD, Call.Op.MOVE, Call.Op.PIECE_AT)
                                .contains(op));
    }

    /** Whether a passed case had a bad board refused, or a move file change the board. */
    private boolean readsFiles() {
        List<Script.Step> steps = of.script().map(Script::steps).orElse(List.of());
        return failure.isEmpty()
                && IntStream.range(0, steps.size())
                        .anyMatch(i -> steps.get(i).call().op() == Call.Op.LOAD
                                ? steps.get(i).expected() instanceof Expectation.Refusal
                                : steps.get(i).call().op() == Call.Op.PLAY
                                        && i + 1 < steps.size()
                                        && !steps.get(i + 1)
                                                .before()
                                                .equals(steps.get(i).before()));
    }

    /** Whether a case that only loads had the right pieces put on the board, whatever it then got wrong. */
    private boolean loadsItsBoard() {
        List<Script.Step> steps = of.script().map(Script::steps).orElse(List.of());
        return steps.size() > 2
                && steps.get(1).call().op() == Call.Op.LOAD
                && steps.get(1).expected().equals(Expectation.ACCEPTED)
                && steps.get(2).call().op() == Call.Op.BOARD
                && steps.stream().skip(2).allMatch(step -> step.call().op().looks())
                && (failure.isEmpty() || step() > 2);
    }
}
