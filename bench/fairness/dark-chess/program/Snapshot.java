import darkchess.Turn;

/** A board and the side that is to move on it. */
public record Snapshot(Board board, Turn turn) {}
