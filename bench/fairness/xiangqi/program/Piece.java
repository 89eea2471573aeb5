/** A piece. Row 0 is rank 1 and column 0 is file a. */
public abstract class Piece {
    protected final boolean red;

    public Piece(boolean red) {
        this.red = red;
    }

    public boolean isRed() {
        return red;
    }

    /** Whether the piece may go from (r1, c1) to (r2, c2), which holds no piece of its own side. */
    public abstract boolean canMoveTo(Piece[][] board, int r1, int c1, int r2, int c2);

    /** The lower-case letter of this kind of piece. */
    public abstract char kind();

    public abstract int value();

    public char letter() {
        return red ? kind() : Character.toUpperCase(kind());
    }

    /** Makes the piece for a letter, or gives null if there is none. */
    public static Piece fromLetter(char letter) {
        boolean lower = Character.isLowerCase(letter);
        switch (Character.toLowerCase(letter)) {
            case 'g': return new General(lower);
            case 'a': return new Advisor(lower);
            case 'e': return new Elephant(lower);
            case 'h': return new Horse(lower);
            case 'c': return new Chariot(lower);
            case 'n': return new Cannon(lower);
            case 's': return new Soldier(lower);
            default: return null;
        }
    }
}
