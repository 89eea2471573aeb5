package arbiter.result;

import arbiter.api.Move;
import arbiter.rules.Geometry;
import java.util.function.IntPredicate;

/**
 * What to show of a failure. A board is one letter a cell, in the order of a board file; what does not apply is empty.
 *
 * @param earlier the calls made before the failing one, since the game was started
 * @param input the text given to {@code load} or {@code play}
 * @param expectedText for {@code save}, the reference's file
 * @param frames the student's own stack frames, one a line
 */
public record Evidence(
        String earlier,
        String call,
        String input,
        String move,
        String before,
        String expected,
        String actual,
        String expectedText,
        String actualText,
        String frames) {
    /** The cells that the move leaves and reaches. */
    public IntPredicate moved(Geometry board) {
        if (move.isEmpty()) {
            return cell -> false;
        }
        Move parsed = Move.parse(move);
        return cell ->
                board.square(cell).equals(parsed.from()) || board.square(cell).equals(parsed.to());
    }

    public boolean differs(int cell) {
        return expected.charAt(cell) != actual.charAt(cell);
    }
}
