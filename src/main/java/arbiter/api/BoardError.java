package arbiter.api;

/** What is wrong with a board file. */
public enum BoardError {
    /** The board has the wrong height or width. */
    INVALID_DIMENSION,
    /** A row has lost the mark of an empty point. */
    SPACE_MISSING,
    /** There is no river line. */
    RIVER_MISSING,
    /** A side has too many of some piece, or no general or king. */
    INVALID_CHESS_AMOUNT,
    /** The part that is not the board, such as whose turn it is, is missing or wrong. */
    INVALID_HEADER,
    /** A letter stands for no piece. */
    UNKNOWN_PIECE,
    /** Something stands where it cannot be. */
    INVALID_PLACEMENT
}
