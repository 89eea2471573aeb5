/** A chess piece. Row 0 is rank 1 and column 0 is file a. */
public abstract class Piece {
    protected final boolean white;

    protected Piece(boolean white) {
        this.white = white;
    }

    /** The piece's letter in lower case. */
    public abstract char kind();

    public abstract int value();

    /** Whether the piece can go there, without looking at check, castling or en passant. */
    public abstract boolean canMove(Piece[][] grid, int r1, int c1, int r2, int c2);

    public boolean attacks(Piece[][] grid, int r1, int c1, int r2, int c2) {
        return canMove(grid, r1, c1, r2, c2);
    }

    public char letter() {
        return white ? Character.toUpperCase(kind()) : kind();
    }

    /** Makes the piece for a letter, or gives null if there is none. */
    public static Piece create(char letter) {
        boolean white = Character.isUpperCase(letter);
        switch (letter) {
            case 'K': case 'k': return new King(white);
            case 'Q': case 'q': return new Queen(white);
            case 'R': case 'r': return new Rook(white);
            case 'B': case 'b': return new Bishop(white);
            case 'N': case 'n': return new Knight(white);
            case 'P': case 'p': return new Pawn(white);
            default: return null;
        }
    }
}
