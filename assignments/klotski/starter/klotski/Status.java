package klotski;

/** How the puzzle stands. */
public enum Status {
    PLAYING,
    SOLVED
}
