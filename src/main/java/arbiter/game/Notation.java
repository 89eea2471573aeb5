package arbiter.game;

import org.apiguardian.api.API;

/** How a player likes moves to be named, in a game that has both ways. */
@API(status = API.Status.STABLE)
public enum Notation {
    /** By the board's own labels, as in h3–e3. */
    COORDINATES,
    /** As in 炮二平五. */
    CHINESE,
    /** In Latin letters, as in C2=5. */
    WXF
}
