package darkchess;

/** How a game stands. */
public enum Status {
    PLAYING,
    RED_WINS,
    BLACK_WINS
}
