package arbiter.game;

import arbiter.api.Move;
import org.apiguardian.api.API;

/** @param kind a label that moves of one kind share, such as {@code jump}, so that generated cases try each; or empty */
@API(status = API.Status.STABLE)
public record LegalMove(Move move, String kind) {
    public LegalMove(Move move) {
        this(move, "");
    }
}
