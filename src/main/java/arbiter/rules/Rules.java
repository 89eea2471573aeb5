package arbiter.rules;

import java.util.List;

/** How one game is played. An implementation holds no state; {@link Referee} derives the rest from it. */
public interface Rules {
    String name();

    Geometry geometry();

    Army army();

    FileFormat files();

    Position opening();

    /** Adds the moves of the piece on a cell, whoever's turn it is and whether or not they leave its king attacked. */
    void reach(Position position, int from, Plies out);

    /** The position after a move that {@link #reach} gave. */
    Position after(Position position, int ply);

    /** Whether the side's general or king is attacked. */
    boolean attacked(Position position, Side side);

    /** True when the game is won by taking the general or king, so that a move may leave it attacked. */
    boolean endsByCapture();

    /** Whether having no move, while not in check, loses rather than draws. */
    boolean stalemateLoses();

    /** Whether the game is drawn although moves remain. The history ends with the current position. */
    boolean drawn(List<Position> history);

    /** Whether every correct program accepts the position as a board file. Generated cases use no others. */
    boolean plausible(Position position);
}
