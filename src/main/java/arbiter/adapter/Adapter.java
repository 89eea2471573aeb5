package arbiter.adapter;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Turns the grader's actions into calls on a student's class. One adapter is made for each game, in the student's process, so it
 * must hold no answer.
 *
 * @param <G> the interface that students implement, or the class of their skeleton
 */
public interface Adapter<G> {
    /** The most rows, and the most columns, of a board that are read. */
    int LONGEST_SIDE = 64;

    /**
     * Makes one call.
     *
     * @return what the game gave, which is compared as text: a value, a {@link #board}, a chosen {@link #move}, the
     *     {@link #moves} of a solution, or null for nothing
     */
    @Nullable
    Object call(G game, Action action) throws Exception;

    /** A move that the game has chosen, as an action. Null stays null, which is the program's own fault. */
    static <M> @Nullable Action move(@Nullable M chosen, Function<M, Action> action) {
        return chosen == null ? null : action.apply(chosen);
    }

    /** As {@link #move}, for each of a solution's. */
    static <M> @Nullable List<@Nullable Action> moves(@Nullable List<M> solution, Function<M, Action> action) {
        if (solution == null) {
            return null;
        }
        List<@Nullable Action> actions = new ArrayList<>();
        for (M chosen : solution) {
            actions.add(move(chosen, action));
        }
        return actions;
    }

    /** A board as the grader reads it. The cell is asked for by row and column, from 0 at the top left. */
    static String board(int rows, int columns, BiFunction<Integer, Integer, ?> cell) {

        StringBuilder text = new StringBuilder();
        for (int row = 0; row < Math.min(rows, LONGEST_SIDE); row++) {
            for (int column = 0; column < Math.min(columns, LONGEST_SIDE); column++) {
                text.append(column == 0 ? "" : " ");
                for (char letter : String.valueOf(cell.apply(row, column)).toCharArray()) {
                    boolean unseen = Character.isWhitespace(letter) || Character.isISOControl(letter);
                    text.append(unseen ? String.format("U+%04X", (int) letter) : String.valueOf(letter));
                }
            }
            text.append('\n');
        }
        return text.toString();
    }
}
