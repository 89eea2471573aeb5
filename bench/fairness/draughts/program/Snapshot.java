/** The state of the game before a move. */
public class Snapshot {
    Board board;
    int turn;
    boolean gameOver;
    int chainRow;
    int chainCol;
}
