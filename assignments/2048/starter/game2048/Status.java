package game2048;

/** How a game stands. */
public enum Status {
    PLAYING,
    WON,
    LOST
}
