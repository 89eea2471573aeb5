package klotski;

/** The arguments of one call of move(). */
public record Slide(int row, int column, Direction direction) {}
