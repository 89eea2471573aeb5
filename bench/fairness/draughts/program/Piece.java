/** A man or a king. */
public class Piece {
    public static final int BLACK = 1;
    public static final int WHITE = 2;

    int color;
    boolean king;

    public Piece(int color, boolean king) {
        this.color = color;
        this.king = king;
    }

    public char letter() {
        if (color == BLACK) {
            return king ? 'B' : 'b';
        }
        return king ? 'W' : 'w';
    }

    public static int other(int color) {
        return color == BLACK ? WHITE : BLACK;
    }
}
