package arbiter.grading.follow;

import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.assignment.Expectation;
import arbiter.assignment.Script;
import arbiter.assignment.StandardAnswers;
import arbiter.assignment.generate.StrengthCases;
import arbiter.game.Colour;
import arbiter.game.PieceKind;
import arbiter.game.Position;
import arbiter.game.ReferenceGame;
import arbiter.game.Rules;
import arbiter.game.chesslike.ChessLike;
import arbiter.game.mistakes.HouseRule;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The kinds of fault beside those of a piece, as a requirement's {@code topics} name them. */
final class Topics {
    static final String OPENING = "setup";
    static final String FIRST_TURN = "first-turn";
    static final String NEW_GAME = "new-game";
    static final String LOAD = "board-file";
    static final String BAD_BOARD = "bad-board";
    static final String TURN = "turn";
    static final String CAPTURE = "capture";
    static final String ENDING = "ending";
    static final String CHECK = "check";

    private Topics() {}

    /** What a failure is a fault in, from the call that failed and the truth about it. Of several, the last is meant unless an earlier one is known to be faulty. */
    static List<String> of(Trial trial) {
        Optional<HouseRule> lacking = trial.finding()
                .deviation()
                .flatMap(wrong -> StandardAnswers.explaining(
                        trial.script(), wrong, () -> trial.gameBeforeAction().position()));
        if (lacking.isPresent()) {
            return List.of(lacking.get().name());
        }
        List<String> plain = seen(trial);
        Rules rules = trial.rules();
        boolean byCapture = rules instanceof ChessLike game && game.endsByCapture();
        boolean atStatus = trial.script().calls().get(trial.step()).op() == Call.Op.STATUS
                && trial.call().op() != Call.Op.START;
        if (byCapture || !(plain.contains(CHECK) || plain.equals(List.of(ENDING)) || (atStatus && rules.places()))) {
            return plain;
        }
        ReferenceGame after = trial.gameAfterAction();
        if (plain.equals(List.of(ENDING))
                && after.over()
                && !rules.moves(after.position()).isEmpty()) {
            return plain;
        }
        // Check, and whether a side can move at all, depend on the rule of every piece on the board.
        String letters = after.position().letters();
        return Stream.concat(
                        rules.pieces().kinds().stream()
                                .filter(kind -> letters.chars().anyMatch(letter -> kind.is((char) letter)))
                                .map(PieceKind::name),
                        plain.stream())
                .toList();
    }

    private static List<String> seen(Trial trial) {
        Script script = trial.script();
        int action = script.actionAt(trial.step());
        Call.Op failed = script.calls().get(trial.step()).op();
        Call call = script.calls().get(action);

        if (failed == Call.Op.STATUS && call.op() != Call.Op.UNDO && aboutTheEnd(trial)) {
            return call.op() == Call.Op.PLAY
                    ? List.of("move-file", ENDING)
                    : List.of(call.op() == Call.Op.START ? FIRST_TURN : ENDING);
        }
        return call instanceof Call.MakeMove make
                ? ofMove(trial, make.move(), failed)
                : List.of(
                        switch (call.op()) {
                            case START -> failed == Call.Op.STATUS ? FIRST_TURN : OPENING;
                            case NEW_GAME -> NEW_GAME;
                            case LOAD ->
                                script.steps().get(action).expected() instanceof Expectation.Refusal ? BAD_BOARD : LOAD;
                            case SAVE -> "save";
                            case PLAY -> "move-file";
                            case TARGETS -> "targets";
                            case IN_CHECK -> "in-check";
                            case UNDO -> "undo";
                            case CHOOSE_MOVE ->
                                StrengthCases.STEPS.contains(
                                                        trial.finding().of().topic())
                                                && !(trial.reply().orElse(null) instanceof Reply.Chosen chosen
                                                        && !trial.gameBeforeAction()
                                                                .legalMoves()
                                                                .contains(chosen.move()))
                                        ? trial.finding().of().topic()
                                        : "machine";
                            default -> "";
                        });
    }

    private static boolean aboutTheEnd(Trial trial) {
        return trial.gameAfterAction().over()
                || (trial.reply().orElse(null) instanceof Reply.Standing said && !Colour.isToMove(said.status()));
    }

    private static List<String> ofMove(Trial trial, Move move, Call.Op failed) {
        ReferenceGame game = trial.gameBeforeAction();
        Rules rules = game.rules();
        Position before = game.position();
        Optional<MoveError> truth = game.over() ? Optional.of(MoveError.GAME_OVER) : rules.refusal(before, move);
        String piece = (rules.places()
                        ? Optional.of(rules.pieces().kinds().get(0))
                        : rules.pieces().kind(before.at(move.from())))
                .map(PieceKind::name)
                .orElse(TURN);
        if (failed == Call.Op.STATUS || (failed == Call.Op.BOARD && truth.isPresent())) {
            return List.of(TURN);
        }
        if (failed == Call.Op.BOARD) {
            // A plain move is made by code that all pieces share.
            boolean plain = rules.after(before, move)
                    .letters()
                    .equals(before.moved(
                                    rules.board().cell(move.from()),
                                    rules.board().cell(move.to()))
                            .letters());
            return trial.gameAfterAction().over()
                    ? (plain ? List.of(CAPTURE, ENDING) : List.of(piece, ENDING))
                    : plain ? List.of(CAPTURE) : rules.places() ? List.of(piece) : List.of(CAPTURE, piece);
        }
        Optional<Enum<?>> said =
                trial.reply().filter(Reply.Refused.class::isInstance).map(reply -> ((Reply.Refused) reply).error());
        if (truth.isEmpty()) {
            return ofLegalMove(rules, before, move, piece, said);
        }
        return switch (truth.get()) {
            case GAME_OVER -> List.of(ENDING);
            case LEAVES_CHECK ->
                trial.reply().equals(Optional.of(Reply.DONE)) || said.isPresent()
                        ? List.of(CHECK)
                        : List.of(piece, CHECK);
            case INVALID_TO_POSITION -> said.isPresent() ? List.of(CAPTURE) : List.of(piece, CAPTURE);
            case INVALID_MOVE_PATTERN -> List.of(said.isPresent() ? TURN : piece);
            default -> List.of(TURN);
        };
    }

    private static List<String> ofLegalMove(
            Rules rules, Position before, Move move, String piece, Optional<Enum<?>> said) {
        if (said.equals(Optional.of(MoveError.GAME_OVER))) {
            return List.of(ENDING);
        }
        boolean byCapture = rules instanceof ChessLike game && game.endsByCapture();
        if (said.equals(Optional.of(MoveError.LEAVES_CHECK))) {
            return List.of(byCapture ? ENDING : CHECK);
        }
        boolean exposes = byCapture
                && rules.checked(rules.after(before, move).with(before.turn())).isPresent();
        return exposes && said.isPresent() ? List.of(piece, ENDING) : List.of(piece);
    }
}
