package arbiter.game;

import arbiter.api.Move;

/** @param kind a label that moves of one kind share, such as {@code jump}, so that generated cases try each; or empty */
public record LegalMove(Move move, String kind) {
    public LegalMove(Move move) {
        this(move, "");
    }
}
