package arbiter.api;

/**
 * A step of a move file that was not played.
 *
 * @param step which step it was; the first is 1, and lines that hold no step are not counted
 * @param error why it was refused
 */
public record SkippedMove(int step, MoveError error) {}
