package arbiter.api;

import java.util.Objects;

/**
 * One piece going from one square to another. In a game where pieces are placed, both squares are the same.
 *
 * @param from where the piece stands
 * @param to where it goes
 * @param promotion what a pawn becomes, as a lower-case letter; {@code '.'} for none
 */
public record Move(Square from, Square to, char promotion) {
    /** Giving up the turn, in a game whose handout allows that. Neither of its squares is on the board. */
    public static final Move PASS = new Move(new Square('-', 0), new Square('-', -1));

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
     *     as {@code "d3"}, for a placement; or {@code "pass"}
     * @return that move
     * @throws IllegalArgumentException if the text has another form
     */
    public static Move parse(String text) {
        if (text.equals("pass")) {
            return PASS;
        }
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
        if (equals(PASS)) {
            return "pass";
        }
        return String.valueOf(from) + to + (promotion == '.' ? "" : String.valueOf(promotion));
    }

    // Written out for the same reason as in Square.
    @Override
    public boolean equals(Object other) {
        return other instanceof Move that
                && Objects.equals(from, that.from)
                && Objects.equals(to, that.to)
                && promotion == that.promotion;
    }

    @Override
    public int hashCode() {
        return (Objects.hashCode(from) * 1021 + Objects.hashCode(to)) * 31 + promotion;
    }
}
