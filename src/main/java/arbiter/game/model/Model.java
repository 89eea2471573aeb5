package arbiter.game.model;

import arbiter.adapter.Action;
import arbiter.game.Rule;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import org.apiguardian.api.API;

/**
 * How a game is played, whatever interface its students have. An implementation holds no state and writes the first eight
 * methods.
 *
 * <p>A state holds only what the players know. A hidden piece is drawn from {@link Chance} when it is revealed.
 *
 * @param <S> a state: immutable, and with {@code equals}, as a record is
 */
@API(status = API.Status.STABLE)
public interface Model<S> {
    /** Whether a game goes on, and how it has ended for the player who started. */
    enum Progress {
        PLAYING,
        WON,
        LOST,
        DRAWN
    }

    /** The rules that the code asks about, each after those that it builds on. */
    List<Rule> rules();

    /** @param level from 1 */
    S start(int level, Chance chance);

    /**
     * The state that a program has after {@code load}.
     *
     * @throws IllegalArgumentException if the text is no position
     */
    S read(String text);

    /** What {@link #read} takes. It need not hold what {@code load} sets afresh, such as a count of steps. */
    String write(S state);

    /** Every legal move, each once. Some that are refused may be among them. */
    List<Action> moves(S state);

    /** The state after a move in a game that goes on. To refuse the move, give nothing. */
    Optional<S> after(S state, Action move, Switches rules, Chance chance);

    Grid board(S state);

    Progress progress(S state, Switches rules);

    default String name() {
        return getClass().getSimpleName().toLowerCase(Locale.ROOT);
    }

    default int levels() {
        return 1;
    }

    /** One or two. With two, write {@link #player} and {@link #turn} too. */
    default int players() {
        return 1;
    }

    /** Whether anything is drawn from {@link Chance}. Only a puzzle without it has solutions. */
    default boolean hasChance() {
        return false;
    }

    /** Whose turn it is: 0 for the player who started, or 1. */
    default int player(S state) {
        return 0;
    }

    /** What a program's {@code turn} gives. */
    default String turn(S state) {
        return String.valueOf(player(state));
    }

    /** What a program's {@code status} gives. */
    default String status(S state, Switches rules) {
        return progress(state, rules).name();
    }

    /** What a program tells beside the board, the status and the turn. */
    default List<Fact<S>> facts() {
        return List.of();
    }

    /** Further calls to try on a program: moves that are refused, or legal ones under another name. */
    default List<Action> tries(S state) {
        return List.of();
    }

    /** Positions to search from, as {@link #read} takes them, for what play and the solver do not come to. */
    default List<String> examples() {
        return List.of();
    }

    /** A random position to search from. The fewer pieces it has, the plainer its cases are. */
    default Optional<S> sample(Random random) {
        return Optional.empty();
    }

    /** Whether a program may show this board after it has accepted a damaged save. */
    default boolean isSound(Grid board) {
        return true;
    }

    /** Whether a move carries the one before it on, so that the solver counts the two as one. */
    default boolean continues(S between, Action earlier, Action move) {
        return false;
    }

    /** How good a game that goes on is for the player who started, from -1 to 1. Hints use it where there is no solver. */
    default double evaluation(S state) {
        return 0;
    }

    /** An action as a student would write the call. */
    default String code(Action action) {
        return action.name() + "(" + String.join(", ", action.arguments()) + ")";
    }

    /** How a cell is drawn. */
    default Tile tile(String cell) {
        return Tile.plain(cell);
    }

    /** The numbers of the cells that the window frames as the place to reach, where the board does not show it. */
    default List<Integer> goal(S state) {
        return List.of();
    }

    /** The move that a player means in the window. By default, the one whose only argument is the direction, such as UP. */
    default Optional<Action> move(S state, Gesture gesture) {
        return moves(state).stream()
                .filter(move -> move.arguments().equals(List.of(gesture.direction())))
                .findFirst();
    }
}
