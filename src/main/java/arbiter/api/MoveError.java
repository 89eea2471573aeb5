package arbiter.api;

/** Why a move is refused. */
public enum MoveError {
    /** A square is off the board. */
    POSITION_OUT_OF_RANGE,
    /** The first square holds no piece of the mover's. */
    INVALID_FROM_POSITION,
    /** The second square holds a piece of the mover's. */
    INVALID_TO_POSITION,
    /** The piece cannot move that way, or is blocked. */
    INVALID_MOVE_PATTERN,
    /** A line of a move file cannot be read as a move. */
    MALFORMED_STEP,
    /** The game has ended. */
    GAME_OVER,
    /** The move would leave the mover's general or king attacked, in a game that forbids this. */
    LEAVES_CHECK
}
