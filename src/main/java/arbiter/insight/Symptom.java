package arbiter.insight;

import arbiter.api.Move;
import arbiter.api.Square;
import arbiter.assignment.Script;
import arbiter.judge.Finding;
import arbiter.result.Outcome;
import arbiter.rules.Geometry;
import arbiter.rules.PieceKind;
import arbiter.rules.Position;
import arbiter.rules.ReferenceGame;
import arbiter.rules.Rules;
import arbiter.worker.Call;
import arbiter.worker.Call.Op;
import arbiter.worker.Caller;
import arbiter.worker.Reply;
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

    Optional<Move> move() {
        return op().filter(Op.MOVE::equals).map(op -> Move.parse(action().call().argument()));
    }

    /** What stood on a square before the failing call. */
    char before(Square square) {
        int cell = rules.orElseThrow().geometry().cell(square);
        return cell == Geometry.OFF ? Position.EMPTY : action().before().charAt(cell);
    }

    /** The piece that was moved or asked about. */
    Optional<PieceKind> piece() {
        Optional<Square> from = move().map(Move::from)
                .or(() -> op().filter(Op.TARGETS::equals)
                        .map(op -> Square.parse(action().call().argument())));
        return from.flatMap(square -> rules.orElseThrow().army().kind(before(square)));
    }

    /** Whether a wrong rule for the piece could have caused this failure too. */
    boolean mayFollowFrom(String piece) {
        return located()
                && switch (action().call().op()) {
                    case TARGETS ->
                        piece().filter(kind -> kind.name().equals(piece)).isPresent();
                    case IN_CHECK, CHOOSE_MOVE ->
                        action().before().chars().anyMatch(letter -> is((char) letter, piece));
                    case PLAY -> moveFileMoves(piece);
                    default -> false;
                };
    }

    /** Whether this is the crash of a move, reached through another of the student's methods. */
    boolean repeatsCrashOf(Symptom other) {
        return move().isEmpty()
                && other.move().isPresent()
                && other.crash().contains("\n")
                && crash().startsWith(other.crash());
    }

    /** The exception's class and the student's frames, innermost first, or nothing. */
    private String crash() {
        return finding.deviation()
                        .filter(wrong -> wrong.actual().kind() == Reply.Kind.THREW)
                        .isPresent()
                ? reply().replaceFirst("^([^:\n]*).*", "$1")
                : "";
    }

    private boolean is(char letter, String piece) {
        return rules.orElseThrow()
                .army()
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
        caller.call(Call.of(Op.START));
        game.start(scenario.position());
        for (Call call : scenario.actions()) {
            if (call.op() == Op.PLAY
                    && game.rules()
                            .files()
                            .move(call.argument(), game.position().turn())
                            .filter(move -> is(game.pieceAt(move.from()), piece))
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

    private String reply() {
        return finding.deviation().map(wrong -> wrong.actual().text()).orElse("");
    }

    private boolean aboutTheEnd() {
        Script.Step step = script().steps().get(finding.step());
        return step.call().op() == Op.STATUS
                && !(reply().endsWith("_TURN") && step.expected().describe().endsWith("_TURN"));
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
        String truth = trueRefusal();
        boolean wronglyRefused = truth.isEmpty() && finding.outcome() == Outcome.FAILED;
        return switch (wronglyRefused ? reply() : truth) {
            case "GAME_OVER" -> "ending";
            case "LEAVES_CHECK" -> "check";
            case "INVALID_TO_POSITION" -> "capture";
            case "INVALID_FROM_POSITION" -> wronglyRefused && justLoaded() ? "board-file" : "turn";
            case "POSITION_OUT_OF_RANGE" -> "turn";
            default -> piece().map(PieceKind::name).orElse(stated);
        };
    }

    private boolean justLoaded() {
        return script().calls()
                        .get(script().actionAt(script().actionAt(finding.step()) - 1))
                        .op()
                == Op.LOAD;
    }

    /** The reference's error for the failing call, or empty when it accepts it. */
    private String trueRefusal() {
        List<Call> calls = script().calls().subList(script().startOf(finding.step()), finding.step() + 1);
        List<Reply> replies = Caller.of(() -> new ReferenceGame(rules.orElseThrow()), List.of())
                .run(calls);
        return replies.get(replies.size() - 1).text();
    }
}
