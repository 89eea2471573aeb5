package game2048;

/** Says where the next tile comes. Ask it, and not Random, so that the grader knows what your board should be. */
public interface TileSource {
    /** Picks a tile for this board, given as tiles[row][column] with 0 for empty. It does not change the board. */
    Tile next(int[][] tiles);
}
