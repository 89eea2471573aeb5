package arbiter.rules;

/** A player. The first is Red in Xiangqi and White in chess. */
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
