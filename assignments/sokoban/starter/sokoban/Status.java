package sokoban;

/** How a level stands. */
public enum Status {
    PLAYING,
    SOLVED,
    LOST
}
