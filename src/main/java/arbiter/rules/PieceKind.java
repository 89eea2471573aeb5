package arbiter.rules;

/**
 * One kind of piece.
 *
 * @param letter its lower-case letter in a board file
 * @param value its worth to a machine player, in hundredths of a pawn or soldier
 * @param glyphs how it is printed: the first side's character, then the second's
 */
public record PieceKind(char letter, String name, String chineseName, int value, String glyphs) {
    public String glyph(Side side) {
        return String.valueOf(glyphs.charAt(side.ordinal()));
    }
}
