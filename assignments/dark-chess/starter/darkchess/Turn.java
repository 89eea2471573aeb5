package darkchess;

/** Whose turn it is. */
public enum Turn {
    NONE,
    RED,
    BLACK
}
