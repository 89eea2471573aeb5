package arbiter.game;

/** A player. The first is the one that starts. */
public enum Side {
    FIRST,
    SECOND;

    public Side other() {
        return this == FIRST ? SECOND : FIRST;
    }

    /** The sign of a step towards the opponent. */
    public int forward() {
        return this == FIRST ? 1 : -1;
    }
}
