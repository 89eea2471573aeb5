/** What is needed to take a move back. */
public class MoveRecord {
    final int fromRow;
    final int fromCol;
    final int toRow;
    final int toCol;
    final Piece moved;
    final Piece taken;

    public MoveRecord(int fromRow, int fromCol, int toRow, int toCol, Piece moved, Piece taken) {
        this.fromRow = fromRow;
        this.fromCol = fromCol;
        this.toRow = toRow;
        this.toCol = toCol;
        this.moved = moved;
        this.taken = taken;
    }
}
