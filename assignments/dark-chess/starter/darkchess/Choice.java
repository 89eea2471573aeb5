package darkchess;

/** A move from one square to another. To reveal a piece, give its square twice. */
public record Choice(int fromRow, int fromColumn, int toRow, int toColumn) {}
