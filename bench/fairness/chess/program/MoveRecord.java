/** What is needed to take one move back. */
public class MoveRecord {
    int fromRow;
    int fromCol;
    int toRow;
    int toCol;
    Piece moved;
    Piece captured;
    int capturedRow;
    boolean castled;
    boolean[] rights;
    int passedRow;
    int passedCol;
    int halfMoves;
    int moveNumber;
}
