import java.util.ArrayList;
import java.util.List;

/** A chess piece on an otherwise empty board, ordered by value. */
public abstract class ChessPiece implements Comparable<ChessPiece> {
    /** The two sides. */
    public enum Player {
        WHITE,
        BLACK
    }

    static final int[][] STRAIGHT = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    static final int[][] DIAGONAL = {{1, 1}, {1, -1}, {-1, 1}, {-1, -1}};

    private final Player player;
    private final String location;

    /** Puts a piece on a square. */
    protected ChessPiece(Player player, String location) {
        this.player = player;
        this.location = location;
    }

    /** Tells whose piece this is. */
    public Player getPlayer() {
        return player;
    }

    /** Tells where it stands. */
    public String getLocation() {
        return location;
    }

    /** Tells what it is worth. */
    public abstract double getValue();

    /** Lists where it can go. */
    public abstract String[] getMoves();

    /** Lists the squares up to some number of steps away in each direction. */
    protected String[] along(int most, int[][]... directions) {
        List<String> squares = new ArrayList<>();
        for (int[][] group : directions) {
            for (int[] step : group) {
                for (int i = 1; i <= most; i++) {
                    String square =
                            "" + (char) (location.charAt(0) + i * step[0]) + (char) (location.charAt(1) + i * step[1]);
                    if (square.matches("[a-h][1-8]")) {
                        squares.add(square);
                    }
                }
            }
        }
        return squares.toArray(new String[0]);
    }

    @Override
    public int compareTo(ChessPiece other) {
        return Double.compare(getValue(), other.getValue());
    }

    @Override
    public String toString() {
        return getClass().getSimpleName() + "[" + player + "] @ " + location;
    }
}
