package arbiter.api;

/**
 * One piece going from one square to another. In a game where pieces are placed, both squares are the same.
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
     * Makes a placement.
     *
     * @param square where the new piece goes
     * @return a move from that square to itself
     */
    public static Move place(Square square) {
        return new Move(square, square);
    }

    /**
     * Reads a move.
     *
     * @param text two squares and perhaps a promotion, such as {@code "b3b10"} or {@code "e7e8q"}; or one square, such
     *     as {@code "d3"}, for a placement
     * @return that move
     * @throws IllegalArgumentException if the text has another form
     */
    public static Move parse(String text) {
        int second = 2;
        while (second < text.length() && Character.isDigit(text.charAt(second))) {
            second++;
        }
        if (second == text.length()) {
            return place(Square.parse(text));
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
