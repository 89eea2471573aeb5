/** The bishop. */
public class Bishop extends ChessPiece {
    /** Puts a bishop on a square. */
    public Bishop(Player player, String location) {
        super(player, location);
    }

    @Override
    public double getValue() {
        return 3.5;
    }

    @Override
    public String[] getMoves() {
        return along(7, DIAGONAL);
    }
}
