package arbiter.rules;

import arbiter.api.Status;
import java.util.List;
import java.util.Optional;

/**
 * The pieces of a game and how a board file letters them.
 *
 * @param kinds the general or king first
 * @param firstIsUpperCase whether the side that starts has the capital letters
 */
public record Army(List<PieceKind> kinds, boolean firstIsUpperCase, Status firstToMove, Status firstWins) {
    public Side owner(char piece) {
        return (piece < 'a') == firstIsUpperCase ? Side.FIRST : Side.SECOND;
    }

    public boolean owns(Side side, char piece) {
        return piece != Position.EMPTY && owner(piece) == side;
    }

    public char letter(char kind, Side side) {
        return (side == Side.FIRST) == firstIsUpperCase ? Character.toUpperCase(kind) : Character.toLowerCase(kind);
    }

    public char king(Side side) {
        return letter(kinds.get(0).letter(), side);
    }

    public Optional<PieceKind> kind(char piece) {
        for (PieceKind kind : kinds) {
            if (kind.letter() == Character.toLowerCase(piece)) {
                return Optional.of(kind);
            }
        }
        return Optional.empty();
    }

    public Status toMove(Side side) {
        return side == Side.FIRST ? firstToMove : Status.BLACK_TURN;
    }

    public Status win(Side side) {
        return side == Side.FIRST ? firstWins : Status.BLACK_WINS;
    }

    public String sideName(Side side) {
        return side == Side.SECOND ? "Black" : firstToMove == Status.RED_TURN ? "Red" : "White";
    }

    public String chineseSideName(Side side) {
        return side == Side.SECOND ? "黑方" : firstToMove == Status.RED_TURN ? "红方" : "白方";
    }
}
