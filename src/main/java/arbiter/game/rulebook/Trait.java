package arbiter.game.rulebook;

import arbiter.io.Language;
import arbiter.io.Message;
import org.jspecify.annotations.Nullable;

/** Something about a call that a faulty rule could depend on. */
public record Trait(Kind kind, String value) {
    /** In the order in which a description prefers them. */
    public enum Kind {
        SIDE,
        PIECE,
        /** The answer depends on what the board file said beside the pieces and the turn. */
        LOADED_STATE,
        CAPTURE,
        PREY,
        PREY_ALIKE,
        FROM_GROUND,
        TO_GROUND,
        HEADING,
        DIRECTION,
        DISTANCE,
        EDGE,
        ONTO_EDGE,
        OVER,
        /** The piece alone stands between its king and an enemy of this kind. */
        SHIELDS,
        /** The piece is a king that an enemy of this kind could then take. */
        EXPOSED,
        /** A line of pieces that a placement closes or makes. */
        LINE,
        /** The piece, or its prey, has moved since the board was set up. */
        MOVED,
        /** The side to move made the move before too. */
        AGAIN,
        /** Something in a file's text that its reader is to pass over. */
        LAYOUT,
        /** From here to {@link #LARGE_FACT}, they are of a game with an interface of its own. */
        METHOD,
        ARGUMENT,
        LEVEL,

        /** The status, where the game is over. */
        RESULT,
        ENDS,
        TURN,
        WAY,
        /** The move is about a column past the number of rows, or the other way round. */
        BEYOND,
        /** What a cell that the move is about holds. */
        CELL,
        /** What some cell of the board holds. */
        HOLDS,
        /** A fact that has several digits. */
        LARGE_FACT,
        /** The sentence of a rule that bears on the move. */
        RULE,
        NO_RULE,
        /** The rest are of what happened earlier in the game, and bear only on cards. */
        MOVES_BEFORE,
        SET_UP_AGAIN,
        AFTER,
        AFTER_METHOD
    }

    public static final Trait LOADED_STATE = new Trait(Kind.LOADED_STATE, "");

    // Written out because a search compares a million of them.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Trait that && kind == that.kind && value.equals(that.value);
    }

    @Override
    public int hashCode() {
        return 31 * kind.ordinal() + value.hashCode();
    }

    public boolean isOfHistory() {
        return kind.compareTo(Kind.MOVES_BEFORE) >= 0;
    }

    public Message text() {
        String key = "trait." + kind;
        return switch (kind) {
            case SIDE -> Message.of(key, Message.of("colour." + value));
            case PIECE, PREY, SHIELDS, EXPOSED -> Message.of(key, Message.of("piece." + value));
            case FROM_GROUND, TO_GROUND -> Message.of(key, Message.of("terrain." + value));
            case METHOD, ARGUMENT, LEVEL, RESULT, TURN, CELL, HOLDS, LARGE_FACT, SET_UP_AGAIN, AFTER_METHOD ->
                Message.of(key, value);
            case RULE, NO_RULE -> Message.of(key, Language.translated(value));
            default -> Message.of(value.isEmpty() ? key : key + "." + value);
        };
    }
}
