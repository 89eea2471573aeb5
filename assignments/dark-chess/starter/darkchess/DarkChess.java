package darkchess;

/** One game of Dark Chess. Rows count from 0 to 3 downwards, and columns from 0 to 7 rightwards. Leave the files of this package as they are. */
public interface DarkChess {
    /** Lays all 32 pieces face down, with no colour to move yet, and forgets the game before. */
    void newGame();

    /** Starts from this board, which is four lines of eight letters, with this colour to move, and forgets the game before. */
    void load(String board, Turn turn);

    /** Returns what is on a square: '.' if it is empty, '?' for a piece that is face down, or else the piece's letter. */
    char pieceAt(int row, int column);

    /** Returns the colour that is to move, or NONE before the first piece is revealed. */
    Turn turn();

    /** Returns whether the game goes on, or who has won. */
    Status status();

    /** Turns a piece face up, and it proves to be this one. If the rules forbid it, returns false and changes nothing. */
    boolean reveal(int row, int column, char piece);

    /** Moves a piece, which may take another. If the rules forbid it, returns false and changes nothing. */
    boolean move(int fromRow, int fromColumn, int toRow, int toColumn);

    /** Bonus: takes back the last move, with all that it changed. Returns false if there is none. */
    default boolean undo() {
        throw new UnsupportedOperationException();
    }

    /** Bonus: returns something that the side to move may do, without doing it. */
    default Choice chooseMove() {
        throw new UnsupportedOperationException();
    }
}
