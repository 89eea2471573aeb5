/** The rook. */
public class Rook extends ChessPiece {
    /** Puts a rook on a square. */
    public Rook(Player player, String location) {
        super(player, location);
    }

    @Override
    public double getValue() {
        return 5;
    }

    @Override
    public String[] getMoves() {
        return along(7, STRAIGHT);
    }
}
