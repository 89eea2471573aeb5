/** The knight. */
public class Knight extends ChessPiece {
    private static final int[][] TALL = {{1, 2}, {1, -2}, {-1, 2}, {-1, -2}};
    private static final int[][] WIDE = {{2, 1}, {2, -1}, {-2, 1}, {-2, -1}};

    /** Puts a knight on a square. */
    public Knight(Player player, String location) {
        super(player, location);
    }

    @Override
    public double getValue() {
        return 3;
    }

    @Override
    public String[] getMoves() {
        return along(1, TALL, WIDE);
    }
}
