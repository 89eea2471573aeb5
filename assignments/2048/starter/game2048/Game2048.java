package game2048;

/** One game of 2048. Rows and columns count from 0 to 3, from the top left. Leave the files of this package as they are. */
public interface Game2048 {
    /** Empties the board, puts two tiles from the source on it, one after the other, and sets the score to 0. */
    void newGame(TileSource source);

    /** Starts from these tiles, given as tiles[row][column], and this score, and forgets the game before. */
    void load(int[][] tiles, int score);

    /** Returns the value of the tile on a square, or 0 if it is empty. */
    int tileAt(int row, int column);

    /** Returns whether the game is being played, won or lost. */
    Status status();

    /** Slides and merges the tiles, and then adds one from the source. Returns false, and changes nothing, if that is refused. */
    boolean slide(Direction direction, TileSource source);

    /** Returns the score. */
    int score();

    /** Bonus: takes back the last move, with all that it changed. Returns false if there is none. */
    default boolean undo() {
        throw new UnsupportedOperationException();
    }

    /** Bonus: returns a direction in which slide() would return true, without sliding. */
    default Direction chooseMove() {
        throw new UnsupportedOperationException();
    }
}
