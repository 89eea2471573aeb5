package arbiter.diagnosis;

import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.api.Square;
import arbiter.assignment.Expectation;
import arbiter.assignment.Script;
import arbiter.assignment.StandardAnswers;
import arbiter.game.Board;
import arbiter.game.Colour;
import arbiter.game.PieceKind;
import arbiter.game.Position;
import arbiter.game.ReferenceGame;
import arbiter.game.Rules;
import arbiter.game.mistakes.HouseRule;
import arbiter.grading.judge.Finding;
import arbiter.grading.score.Outcome;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Call.Op;
import arbiter.sandbox.protocol.Reply;
import arbiter.sandbox.worker.Caller;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** What one failure looks like, whatever its cause: which part of the program answered wrongly, and about what move. */
record Symptom(Finding finding, Optional<Rules> rules) {
    private Script script() {
        return finding.of().script().orElseThrow();
    }

    private Script.Step action() {
        return script().steps().get(script().actionAt(finding.step()));
    }

    private boolean located() {
        return finding.step() >= 0 && rules.isPresent();
    }

    Optional<Op> op() {
        return located() ? Optional.of(action().call().op()) : Optional.empty();
    }

    boolean afterRefusal() {
        return located() && action().expected() instanceof Expectation.Refusal;
    }

    Optional<Move> move() {
        return located() && action().call() instanceof Call.MakeMove make ? Optional.of(make.move()) : Optional.empty();
    }

    /** What stood on a square before the failing call. */
    char before(Square square) {
        int cell = rules.orElseThrow().board().cell(square);
        return cell == Board.OFF ? Position.EMPTY : action().before().charAt(cell);
    }

    /** The piece that was moved, placed or asked about. */
    Optional<PieceKind> piece() {
        Optional<Square> from = located() && action().call() instanceof Call.Targets targets
                ? Optional.of(targets.from())
                : move().map(Move::from);
        return from.flatMap(square -> {
            List<PieceKind> kinds = rules.orElseThrow().pieces().kinds();
            return rules.orElseThrow()
                    .pieces()
                    .kind(before(square))
                    .or(() -> Optional.of(kinds.get(0))
                            .filter(only ->
                                    kinds.size() == 1 && rules.orElseThrow().places()));
        });
    }

    /** Whether a wrong rule for the piece could have caused this failure too. */
    boolean mayFollowFrom(String piece) {
        return located()
                && switch (action().call().op()) {
                    case TARGETS ->
                        piece().filter(kind -> kind.name().equals(piece)).isPresent();
                    case IN_CHECK, CHOOSE_MOVE ->
                        action().before().chars().anyMatch(letter -> is((char) letter, piece));
                    case PLAY -> !(reply() instanceof Reply.Refused) && moveFileMoves(piece);
                    default -> false;
                };
    }

    /** Whether this is the crash of a move, reached through another of the student's methods. */
    boolean repeatsCrashOf(Symptom other) {
        return move().isEmpty()
                && other.move().isPresent()
                && reply() instanceof Reply.Threw own
                && other.reply() instanceof Reply.Threw theirs
                && own.type().equals(theirs.type())
                && !theirs.frames().isEmpty()
                && Collections.indexOfSubList(own.frames(), theirs.frames()) == 0;
    }

    private boolean is(char letter, String piece) {
        return rules.orElseThrow()
                .pieces()
                .kind(letter)
                .filter(kind -> kind.name().equals(piece))
                .isPresent();
    }

    private boolean moveFileMoves(String piece) {
        Scenario scenario = Scenario.of(finding, rules.orElseThrow()).orElse(null);
        if (scenario == null) {
            return false;
        }
        ReferenceGame game = new ReferenceGame(scenario.rules());
        Caller caller = Caller.of(() -> game, List.of());
        caller.call(Call.START);
        game.start(scenario.position());
        for (Call call : scenario.actions()) {
            if (call instanceof Call.Play step
                    && game.rules()
                            .files()
                            .move(step.text(), game.position().turn())
                            .filter(move -> game.rules().places() || is(game.pieceAt(move.from()), piece))
                            .isPresent()) {
                return true;
            }
            caller.call(call);
        }
        return false;
    }

    /** The part of the program to look at first. */
    String topic() {
        String stated = finding.of().topic().isEmpty()
                ? finding.of().task()
                : finding.of().topic();
        if (!located()) {
            return stated;
        }
        Optional<HouseRule> lacking = finding.deviation()
                .flatMap(wrong -> StandardAnswers.explaining(script(), wrong, () -> game().position()));
        if (lacking.isPresent()) {
            return lacking.get().name();
        }
        return switch (action().call().op()) {
            case START, NEW_GAME, PIECE_AT -> "setup";
            case LOAD -> "board-file";
            case SAVE -> "save";
            case PLAY -> aboutTheEnd() ? "ending" : "move-file";
            case TARGETS -> "targets";
            case IN_CHECK -> "check";
            case UNDO -> "undo";
            case CHOOSE_MOVE -> "machine";
            case MOVE -> moveTopic(stated);
            default -> stated;
        };
    }

    /** The wrong reply; a program that gave none counts as having returned. */
    private Reply reply() {
        return finding.deviation().map(Script.Deviation::actual).orElse(Reply.DONE);
    }

    private boolean aboutTheEnd() {
        Script.Step step = script().steps().get(finding.step());
        return step.call().op() == Op.STATUS
                && !(goesOn(reply())
                        && step.expected() instanceof Expectation.Exactly exactly
                        && goesOn(exactly.reply()));
    }

    private static boolean goesOn(Reply reply) {
        return reply instanceof Reply.Standing standing && Colour.isToMove(standing.status());
    }

    private String moveTopic(String stated) {
        Move move = move().orElseThrow();
        Op failed = script().calls().get(finding.step()).op();
        if (failed == Op.STATUS) {
            return aboutTheEnd() ? "ending" : "turn";
        }
        if (failed == Op.BOARD) {
            return before(move.to()) != Position.EMPTY
                    ? "capture"
                    : piece().map(PieceKind::name).orElse("turn");
        }
        Reply truth = trueReply();
        boolean wronglyRefused = truth instanceof Reply.Done && finding.outcome() == Outcome.FAILED;
        return switch ((wronglyRefused ? reply() : truth) instanceof Reply.Refused refused
                        && refused.error() instanceof MoveError error
                ? error
                : MoveError.INVALID_MOVE_PATTERN) {
            case GAME_OVER -> "ending";
            case LEAVES_CHECK -> "check";
            case INVALID_TO_POSITION -> "capture";
            case INVALID_FROM_POSITION -> wronglyRefused && justLoaded() ? "board-file" : "turn";
            case POSITION_OUT_OF_RANGE -> "turn";
            default -> piece().map(PieceKind::name).orElse(stated);
        };
    }

    private boolean justLoaded() {
        return script().calls()
                        .get(script().actionAt(script().actionAt(finding.step()) - 1))
                        .op()
                == Op.LOAD;
    }

    /** The reference's reply to the failing call. */
    private Reply trueReply() {
        List<Call> calls = script().calls().subList(script().startOf(finding.step()), finding.step() + 1);
        List<Reply> replies = Caller.of(() -> new ReferenceGame(rules.orElseThrow()), List.of())
                .run(calls);
        return replies.get(replies.size() - 1);
    }

    /** The reference, just before the failing call. */
    ReferenceGame game() {
        return script().gameBefore(script().actionAt(finding.step()));
    }
}
