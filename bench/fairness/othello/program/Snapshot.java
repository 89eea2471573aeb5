/** The state of the game before a move. */
public class Snapshot {
    final Board board;
    final int turn;

    public Snapshot(Board board, int turn) {
        this.board = board;
        this.turn = turn;
    }
}
