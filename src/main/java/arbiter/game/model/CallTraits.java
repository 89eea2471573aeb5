package arbiter.game.model;

import arbiter.adapter.Action;
import arbiter.game.rulebook.Trait;
import arbiter.game.rulebook.Trait.Kind;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.commons.lang3.math.NumberUtils;

/** The traits of a call on a model. */
public final class CallTraits {
    private final Set<Trait> traits =
            new TreeSet<>(Comparator.comparing(Trait::kind).thenComparing(Trait::value));

    private CallTraits() {}

    static List<Trait> of(Transition call) {
        CallTraits found = new CallTraits();
        Action made = call.after().made();
        found.add(Kind.METHOD, made.name());
        switch (made.name()) {
            case Moment.NEW_GAME -> made.arguments().forEach(level -> found.add(Kind.LEVEL, level));
            case Moment.LOAD -> found.position(call.after());
            case Moment.UNDO, Moment.SOLVE, Moment.CHOOSE_MOVE -> found.turn(call.before());
            default -> found.move(call);
        }
        return List.copyOf(found.traits);
    }

    /** Those of a position that is saved or loaded. */
    public static List<Trait> of(Moment<?> position) {
        CallTraits found = new CallTraits();
        found.position(position);
        return List.copyOf(found.traits);
    }

    private void add(Kind kind, String value) {
        if (!value.isEmpty()) {
            traits.add(new Trait(kind, value));
        }
    }

    private void position(Moment<?> position) {
        position.board().cells().forEach(word -> add(Kind.HOLDS, word));
        turn(position);
        result(position);
        position.model().facts().stream()
                .filter(fact -> position.look(fact.name()).matches("\\d\\d+"))
                .forEach(fact -> add(Kind.LARGE_FACT, fact.name()));
    }

    private void turn(Moment<?> position) {
        add(Kind.TURN, position.model().players() > 1 && !position.over() ? position.look(Moment.TURN) : "");
    }

    private void result(Moment<?> position) {
        add(Kind.RESULT, position.over() ? position.look(Moment.STATUS) : "");
    }

    private void move(Transition move) {
        List<String> words = move.after().made().arguments().stream()
                .filter(word -> !NumberUtils.isParsable(word))
                .toList();
        words.forEach(word -> add(Kind.ARGUMENT, word));
        turn(move.before());
        result(move.after());
        if (move.after().accepted()) {
            add(Kind.ENDS, move.after().over() ? "yes" : "");
            move.groundwork().forEach(rule -> add(Kind.RULE, rule.sentence()));
        }
        Grid old = move.before().board();
        List<Integer> changed = old.differences(move.effect());
        changed.forEach(cell -> cell(old, cell));
        if (words.isEmpty() && changed.size() == 2) {
            travel(old, move.effect(), changed.get(0), changed.get(1));
        }
    }

    private void cell(Grid board, int cell) {
        int row = cell / board.columns();
        int column = cell % board.columns();
        add(Kind.CELL, board.cells().get(cell));
        add(Kind.EDGE, row == 0 ? "top" : row == board.rows() - 1 ? "bottom" : "");
        add(Kind.EDGE, column == 0 ? "left" : column == board.columns() - 1 ? "right" : "");
        // Only there does it matter that a program has taken the height for the width, or the other way round.
        if (Math.abs(board.rows() - board.columns()) > 1) {
            add(Kind.BEYOND, column >= board.rows() ? "columns" : row >= board.columns() ? "rows" : "");
        }
    }

    /** Where what one cell held has gone to the other. */
    private void travel(Grid old, Grid effect, int one, int other) {
        boolean onwards = effect.cells().get(other).equals(old.cells().get(one));
        boolean back = effect.cells().get(one).equals(old.cells().get(other));
        int down = other / old.columns() - one / old.columns();
        int right = other % old.columns() - one % old.columns();
        add(Kind.WAY, down == 0 ? "in-row" : right == 0 ? "in-column" : "aslant");
        if (onwards != back && down * right == 0) {
            add(Kind.WAY, down == 0 ? (onwards ? "right" : "left") : (onwards ? "down" : "up"));
        }
    }
}
