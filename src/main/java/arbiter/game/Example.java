package arbiter.game;

import arbiter.api.InvalidBoardException;
import arbiter.api.Move;
import java.util.List;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/**
 * A place from which to search for cases, for a rule that search does not come to alone.
 *
 * @param moves legal moves to make first, for what a board cannot show
 */
@API(status = API.Status.STABLE)
public record Example(Position start, List<Move> moves) {
    /** @param moves as in {@code "e2e4 e7e5"}, or empty */
    public static Example of(Position start, String moves) {
        return new Example(
                start,
                Stream.of(moves.split("\\s+"))
                        .filter(move -> !move.isEmpty())
                        .map(Move::parse)
                        .toList());
    }

    /** @param board the text of a board file, in which a slash may stand for a line break */
    public static Example of(Rules rules, String board, String moves) {
        try {
            return of(
                    board.contains("/")
                            ? rules.files().fromFen(board)
                            : rules.files().read(board),
                    moves);
        } catch (InvalidBoardException refused) {
            throw new IllegalArgumentException("The board of an example is refused: " + refused.getMessage(), refused);
        }
    }
}
