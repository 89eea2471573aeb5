/** The king. */
public class King extends ChessPiece {
    /** Puts a king on a square. */
    public King(Player player, String location) {
        super(player, location);
    }

    @Override
    public double getValue() {
        return 1000;
    }

    @Override
    public String[] getMoves() {
        return along(1, STRAIGHT, DIAGONAL);
    }
}
