package arbiter.game;

import org.apiguardian.api.API;

/** A player. The first is the one that starts. */
@API(status = API.Status.STABLE)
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
