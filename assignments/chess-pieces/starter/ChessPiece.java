/** A chess piece on an otherwise empty board. Make this class {@code Comparable}, ordered by value. */
public abstract class ChessPiece {
    /** The two sides. */
    public enum Player {
        WHITE,
        BLACK
    }

    private final Player player;
    private final String location;
    private final double value;

    /** Makes a piece of the given value on a square such as {@code "a2"}. */
    protected ChessPiece(Player player, String location, double value) {
        this.player = player;
        this.location = location;
        this.value = value;
    }

    /** Names a square from its file, 'a' to 'h', and its rank, 1 to 8. Gives null for one that is off the board. */
    public static String getSquare(char file, int rank) {
        return file < 'a' || file > 'h' || rank < 1 || rank > 8 ? null : "" + file + rank;
    }

    /** Tells whose piece this is. */
    public Player getPlayer() {
        return player;
    }

    /** Tells the square that the piece stands on. */
    public String getLocation() {
        return location;
    }

    /** Tells what the piece is worth. */
    public double getValue() {
        return value;
    }

    /** Lists every square that the piece could reach on an otherwise empty board, in any order. */
    public abstract String[] getMoves();

    @Override
    public String toString() {
        return getClass().getSimpleName() + "[" + player + "] @ " + location;
    }
}
