package arbiter.game.model;

import arbiter.adapter.Action;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Games of a model, from its levels: at random, and as the solver plays them. */
public final class Plays {
    private final Model<?> model;
    private final Random random;

    public Plays(Model<?> model, Random random) {
        this.model = model;
        this.random = random;
    }

    public Moment<?> level(int level) {
        return Moment.first(model).then(Moment.newGame(model, level), random);
    }

    /** A random position of the model's, or else one of its examples or a level. */
    public Moment<?> anywhere() {
        Optional<Moment<?>> sampled = sample(model);
        List<String> examples = model.examples();
        return sampled.or(() -> examples.isEmpty()
                        ? Optional.empty()
                        : Optional.of(loaded(examples.get(random.nextInt(examples.size())))))
                .filter(start -> !start.over())
                .orElseGet(() -> level(1 + random.nextInt(model.levels())));
    }

    private <S> Optional<Moment<?>> sample(Model<S> typed) {
        return typed.sample(random).map(state -> loaded(typed.write(state)));
    }

    Moment<?> loaded(String text) {
        return Moment.first(model).then(Action.of(Moment.LOAD, text));
    }

    /** Up to so many legal moves on. It ends the game only where every move does. */
    public Moment<?> walk(Moment<?> from, int length) {
        Moment<?> now = from;
        for (int i = 0; i < length && !now.over(); i++) {
            List<Action> moves = new ArrayList<>(now.moves());
            Collections.shuffle(moves, random);
            Moment<?> last = now;
            for (int tried = 0; tried < moves.size() && (now == last || now.over()); tried++) {
                Moment<?> next = last.then(moves.get(tried), random);
                now = next.accepted() ? next : now;
            }
        }
        return now;
    }

    /** The end of a level's solution. */
    Optional<Moment<?>> solved(int level) {
        Moment<?> now = level(level);
        List<Action> solution = Solver.solve(now).orElse(List.of());
        for (Action move : solution) {
            now = now.then(move);
        }
        return solution.isEmpty() ? Optional.empty() : Optional.of(now);
    }

    /** Each moment of a game that had no refusal or undo, from its start. */
    public static List<Moment<?>> course(Moment<?> end) {
        List<Moment<?>> course = new ArrayList<>();
        for (Moment<?> now = end; now != null; now = now.earlier().orElse(null)) {
            course.add(now);
        }
        Collections.reverse(course);
        return course;
    }

    /** The calls that lead to a moment. */
    public static List<Action> calls(Moment<?> end) {
        return course(end).stream().map(Moment::made).toList();
    }
}
