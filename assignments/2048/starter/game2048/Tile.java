package game2048;

/** A new tile: an empty square, and 2 or 4. */
public record Tile(int row, int column, int value) {}
