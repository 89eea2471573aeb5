package arbiter.game.model;

import arbiter.adapter.Action;
import arbiter.adapter.Adapter;
import arbiter.game.Rule;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A model as a program to grade: the reference, or the game without one of its rules. It is its own adapter. */
public final class ModelProgram implements Adapter<Object> {
    private final @Nullable Rule lacking;
    private Moment<?> now;
    private Moment<?> begun;

    /** @param lacking a rule that it does not keep, if any */
    public ModelProgram(Model<?> model, @Nullable Rule lacking) {
        this.lacking = lacking;
        now = lacking == null ? Moment.first(model) : Moment.first(model).without(lacking);
        begun = now;
    }

    @Override
    public @Nullable Object call(Object self, Action action) {
        String name = action.name();
        if (name.equals(Moment.BOARD) || now.facts().contains(name)) {
            // A fact's own rule has no switch: without it, the fact stays as it was at the start.
            return (now.fact(name).filter(fact -> fact.rule().equals(lacking)).isPresent() ? begun : now).look(name);
        }
        if (name.equals(Moment.SOLVE)) {
            return Solver.solve(now).orElse(List.of());
        }
        if (name.equals(Moment.CHOOSE_MOVE)) {
            return now.legalMoves().stream().findFirst().orElse(null);
        }
        now = now.then(action);
        begun = name.equals(Moment.NEW_GAME) || name.equals(Moment.LOAD) ? now : begun;
        return now.accepted();
    }
}
