/** The pawn. */
public class Pawn extends ChessPiece {
    /** Puts a pawn on a square. */
    public Pawn(Player player, String location) {
        super(player, location);
    }

    @Override
    public double getValue() {
        return 1;
    }

    @Override
    public String[] getMoves() {
        boolean white = getPlayer() == Player.WHITE;
        int ahead = white ? 1 : -1;
        int[][] steps = {{0, ahead}, {-1, ahead}, {1, ahead}};
        return getLocation().endsWith(white ? "2" : "7")
                ? along(1, steps, new int[][] {{0, 2 * ahead}})
                : along(1, steps);
    }
}
