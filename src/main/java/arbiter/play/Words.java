package arbiter.play;

import arbiter.api.InvalidBoardException;
import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.game.Pieces;
import arbiter.game.Side;
import arbiter.io.Language;
import arbiter.io.Message;

/** The game's messages in one language. */
public record Words(Language language) {
    public String get(String key, Object... values) {
        return language.say(key, values);
    }

    public String of(Enum<?> constant) {
        return language.say(constant);
    }

    public String of(Message message) {
        return language.say(message);
    }

    public String side(Pieces pieces, Side side) {
        return of(pieces.colour(side).title());
    }

    /** Whose turn it is, or how the game ended. */
    public String status(Match match) {
        return match.ending().map(this::of).orElse(of(match.status()));
    }

    public String whoseRules(Match match) {
        return get(match.onStudentRules() ? "running.student" : "running.reference");
    }

    /** For a player, who needs the error's name only where it is the program's own answer. */
    public String whyNot(Match match, Move move, MoveError error) {
        return match.onStudentRules()
                ? refusedMove(match, move, error)
                : match.reason(move)
                        .map(this::of)
                        .orElse(error == MoveError.INVALID_MOVE_PATTERN ? get("reason.notAllowed") : of(error));
    }

    /** The error's name, and the reason if the rules give one. */
    public String refusedMove(Match match, Move move, MoveError error) {
        return of(error)
                + match.reason(move).map(why -> get("join.reason") + of(why)).orElse("");
    }

    public String refusedBoard(String source, InvalidBoardException refusal) {
        return refusal.line() == 0
                ? get("board.refused", source, of(refusal.error()))
                : get("board.refusedAt", source, refusal.line(), of(refusal.error()));
    }
}
