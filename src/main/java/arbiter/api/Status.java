package arbiter.api;

/** Whose turn it is, or how the game ended. Xiangqi has Red and Black; chess and Othello have White and Black. */
public enum Status {
    /** Red is to move. */
    RED_TURN,
    /** White is to move. */
    WHITE_TURN,
    /** Black is to move. */
    BLACK_TURN,
    /** The game is over and Red won. */
    RED_WINS,
    /** The game is over and White won. */
    WHITE_WINS,
    /** The game is over and Black won. */
    BLACK_WINS,
    /** The game is over and nobody won. */
    DRAW
}
