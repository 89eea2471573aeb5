package klotski;

/** A way to move. UP goes towards row 0, and LEFT towards column 0. */
public enum Direction {
    UP,
    DOWN,
    LEFT,
    RIGHT
}
