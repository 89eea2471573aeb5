/** What is needed to make a move and to take it back. */
public class MoveRecord {
    int fromRow;
    int fromCol;
    int toRow;
    int toCol;
    Animal moved;
    Animal captured;

    public MoveRecord(Board board, int r1, int c1, int r2, int c2) {
        fromRow = r1;
        fromCol = c1;
        toRow = r2;
        toCol = c2;
        moved = board.get(r1, c1);
        captured = board.get(r2, c2);
    }
}
