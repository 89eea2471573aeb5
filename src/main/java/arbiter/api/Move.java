package arbiter.api;

/**
 * One piece going from one square to another.
 *
 * @param from where the piece stands
 * @param to where it goes
 * @param promotion what a pawn becomes, as a lower-case letter; {@code '.'} for none
 */
public record Move(Square from, Square to, char promotion) {
    /**
     * Makes a move with no promotion.
     *
     * @param from where the piece stands
     * @param to where it goes
     */
    public Move(Square from, Square to) {
        this(from, to, '.');
    }

    /**
     * Reads a move.
     *
     * @param text two squares and perhaps a promotion, such as {@code "b3b10"} or {@code "e7e8q"}
     * @return that move
     * @throws IllegalArgumentException if the text has another form
     */
    public static Move parse(String text) {
        int second = 2;
        while (second < text.length() && Character.isDigit(text.charAt(second))) {
            second++;
        }
        if (second >= text.length() - 1) {
            throw new IllegalArgumentException("Not a move: " + text);
        }
        char last = text.charAt(text.length() - 1);
        boolean promotes = !Character.isDigit(last);
        return new Move(
                Square.parse(text.substring(0, second)),
                Square.parse(text.substring(second, text.length() - (promotes ? 1 : 0))),
                promotes ? last : '.');
    }

    /** Gives the text that {@link #parse} reads. */
    @Override
    public String toString() {
        return String.valueOf(from) + to + (promotion == '.' ? "" : String.valueOf(promotion));
    }
}
