/** The queen. */
public class Queen extends ChessPiece {
    /** Puts a queen on a square. */
    public Queen(Player player, String location) {
        super(player, location);
    }

    @Override
    public double getValue() {
        return 9;
    }

    @Override
    public String[] getMoves() {
        return along(7, STRAIGHT, DIAGONAL);
    }
}
