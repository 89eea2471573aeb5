/** A board and the score that goes with it. */
public record Snapshot(Board board, int score) {}
