package arbiter.game;

import arbiter.io.Message;
import org.apiguardian.api.API;

/**
 * One kind of piece.
 *
 * @param letters its letter in a board file for the first side, then for the second
 * @param value its worth to a machine player, in hundredths of a pawn or soldier
 * @param glyphs how it is printed, likewise for each side
 * @param figure its outline, as in {@link Figures}; empty when it has none
 */
@API(status = API.Status.STABLE)
public record PieceKind(String name, String letters, int value, String glyphs, String figure) {
    /** A piece that is shown by its letter. */
    public PieceKind(String name, String letters) {
        this(name, letters, 100, letters, "");
    }

    public char letter(Side side) {
        return letters.charAt(side.ordinal());
    }

    public boolean is(char piece) {
        return letters.indexOf(piece) >= 0;
    }

    public String glyph(Side side) {
        return String.valueOf(glyphs.charAt(side.ordinal()));
    }

    public Message title() {
        return Message.of("piece." + name);
    }
}
