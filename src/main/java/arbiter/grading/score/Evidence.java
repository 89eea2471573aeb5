package arbiter.grading.score;

import arbiter.api.Move;
import arbiter.game.Board;
import arbiter.io.OmittedIfUnset;
import com.google.gson.annotations.JsonAdapter;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.apache.commons.lang3.StringUtils;

/**
 * What to show of a failure. A board is one letter a cell, in the order of a board file.
 *
 * @param earlier the calls made before the failing one, since the game was started, as code
 */
public record Evidence(String earlier, String call, List<Exhibit> exhibits) {
    public sealed interface Exhibit {}

    /** The student's own, innermost first. */
    public record Frames(List<String> frames) implements Exhibit {}

    /**
     * The text given to {@code load} or {@code play}.
     *
     * @param line the one to look at, or 0
     */
    public record Input(String text, int line) implements Exhibit {}

    public record Before(String letters, Optional<Move> move) implements Exhibit {
        /** The cells that the move leaves and reaches. */
        public IntPredicate moved(Board board) {
            return cell -> move.filter(made -> List.of(made.from(), made.to()).contains(board.square(cell)))
                    .isPresent();
        }
    }

    public record Boards(String expected, String actual) implements Exhibit {
        public boolean differs(int cell) {
            return expected.charAt(cell) != actual.charAt(cell);
        }
    }

    /** Two board files. */
    public record Texts(String expected, String actual) implements Exhibit {
        /** The first line in which they differ. */
        public int line() {
            return 1 + StringUtils.countMatches(StringUtils.getCommonPrefix(expected, actual), '\n');
        }
    }

    /** The form in a result's file, where what does not apply is empty. */
    record Stored(
            String earlier,
            String call,
            String input,
            String move,
            String before,
            String expected,
            String actual,
            String expectedText,
            String actualText,
            String frames,

            @JsonAdapter(value = OmittedIfUnset.class, nullSafe = false)
            int inputLine) {}

    private static final List<Exhibit> BLANK = List.of(
            new Frames(List.of()),
            new Input("", 0),
            new Before("", Optional.empty()),
            new Boards("", ""),
            new Texts("", ""));

    public Evidence {
        exhibits = exhibits.stream().filter(exhibit -> !BLANK.contains(exhibit)).toList();
    }

    public <T extends Exhibit> Optional<T> exhibit(Class<T> kind) {
        return exhibits.stream().filter(kind::isInstance).map(kind::cast).findFirst();
    }

    static Evidence of(Stored stored) {
        return new Evidence(
                stored.earlier(),
                stored.call(),
                List.of(
                        new Frames(stored.frames().lines().toList()),
                        new Input(stored.input(), stored.inputLine()),
                        new Before(
                                stored.before(),
                                Optional.of(stored.move())
                                        .filter(move -> !move.isEmpty())
                                        .map(Move::parse)),
                        new Boards(stored.expected(), stored.actual()),
                        new Texts(stored.expectedText(), stored.actualText())));
    }

    Stored stored() {
        return new Stored(
                earlier,
                call,
                text(Input.class, Input::text),
                text(Before.class, before -> before.move().map(Move::toString).orElse("")),
                text(Before.class, Before::letters),
                text(Boards.class, Boards::expected),
                text(Boards.class, Boards::actual),
                text(Texts.class, Texts::expected),
                text(Texts.class, Texts::actual),
                text(Frames.class, stack -> String.join("\n", stack.frames())),
                exhibit(Input.class).map(Input::line).orElse(0));
    }

    private <T extends Exhibit> String text(Class<T> kind, Function<T, String> part) {
        return exhibit(kind).map(part).orElse("");
    }
}
