package arbiter.game.model;

import arbiter.adapter.Action;
import arbiter.game.Rule;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A game of a model, as it stands after some calls: what a correct program holds. Immutable. */
public final class Moment<S> {
    public static final String NEW_GAME = "newGame";
    public static final String LOAD = "load";
    public static final String UNDO = "undo";
    public static final String SOLVE = "solve";
    public static final String CHOOSE_MOVE = "chooseMove";

    public static final String BOARD = "board";
    public static final String STATUS = "status";
    public static final String TURN = "turn";

    /** What the last call returned. It is a part like the others, though no adapter is asked for it. */
    public static final String ANSWER = "answer";

    private final Model<S> model;
    private final Switches switches;
    private final S state;
    private final @Nullable Moment<S> earlier;
    private final Action made;
    private final boolean accepted;

    private Moment(
            Model<S> model, Switches switches, S state, @Nullable Moment<S> earlier, Action made, boolean accepted) {
        this.model = model;
        this.switches = switches;
        this.state = state;
        this.earlier = earlier;
        this.made = made;
        this.accepted = accepted;
    }

    public static <S> Moment<S> first(Model<S> model) {
        return at(model, model.start(1, Chance.given(List.of())));
    }

    public static <S> Moment<S> at(Model<S> model, S state) {
        return new Moment<>(model, Switches.ALL_ON, state, null, Action.of(LOAD, model.write(state)), true);
    }

    /** A game with one level is started without its number. */
    public static Action newGame(Model<?> model, int level) {
        return model.levels() == 1 ? Action.of(NEW_GAME) : Action.of(NEW_GAME, level);
    }

    public Model<S> model() {
        return model;
    }

    public S state() {
        return state;
    }

    /** The last call, with what chance gave during it. */
    public Action made() {
        return made;
    }

    public boolean accepted() {
        return accepted;
    }

    /** Where undo would lead. */
    public Optional<Moment<S>> earlier() {
        return Optional.ofNullable(earlier);
    }

    /** The same game, which goes on without a rule. */
    public Moment<S> without(Rule rule) {
        return new Moment<>(model, switches.without(rule), state, earlier, made, accepted);
    }

    /** After a call, with the draws that it names. */
    public Moment<S> then(Action action) {
        return then(action, Chance.given(action.draws()));
    }

    public Moment<S> then(Action action, Random random) {
        return then(action, Chance.random(random));
    }

    private Moment<S> then(Action action, Chance chance) {
        switch (action.name()) {
            case NEW_GAME -> {
                S fresh = model.start(action.arguments().isEmpty() ? 1 : action.number(0), chance);
                return new Moment<>(model, switches, fresh, null, action.drawing(chance.drawn()), true);
            }
            case LOAD -> {
                // A program gets a position as the model writes it, however that was typed.
                S loaded = model.read(action.text(0));
                return new Moment<>(model, switches, loaded, null, Action.of(LOAD, model.write(loaded)), true);
            }
            case UNDO -> {
                Moment<S> back = earlier == null ? this : earlier;
                return new Moment<>(model, switches, back.state, back.earlier, action, earlier != null);
            }
            case SOLVE, CHOOSE_MOVE -> {
                return new Moment<>(model, switches, state, earlier, action, true);
            }
            default -> {
                Optional<S> next = over() ? Optional.empty() : model.after(state, action, switches, chance);
                return new Moment<>(
                        model,
                        switches,
                        next.orElse(state),
                        next.isPresent() ? this : earlier,
                        action.drawing(chance.drawn()),
                        next.isPresent());
            }
        }
    }

    public Model.Progress progress() {
        return model.progress(state, switches);
    }

    public boolean over() {
        return progress() != Model.Progress.PLAYING;
    }

    public int player() {
        return model.player(state);
    }

    public Grid board() {
        return model.board(state);
    }

    public List<Integer> goal() {
        return model.goal(state);
    }

    public Optional<Action> move(Gesture gesture) {
        return model.move(state, gesture);
    }

    /** The call that sets this position up. */
    public Action load() {
        return Action.of(LOAD, model.write(state));
    }

    /** The model's moves, which include some that are refused. */
    public List<Action> moves() {
        return model.moves(state);
    }

    /** Those, and the further calls to try. */
    public List<Action> tries() {
        return Stream.concat(moves().stream(), model.tries(state).stream()).toList();
    }

    /** Whether a move of this name is among those. */
    public boolean knows(String name) {
        Predicate<Action> named = move -> move.name().equals(name);
        return moves().stream().anyMatch(named) || model.tries(state).stream().anyMatch(named);
    }

    public List<Action> legalMoves() {
        return moves().stream().filter(move -> then(move).accepted).toList();
    }

    /** What decides which moves there are, beside the board. */
    public List<String> governing() {
        return model.players() > 1 ? List.of(TURN, STATUS) : List.of(STATUS);
    }

    /** All that a program can be asked for beside the board. */
    public List<String> facts() {
        return Stream.concat(governing().stream(), model.facts().stream().map(Fact::name))
                .toList();
    }

    /** What a correct program gives for the board, the answer or one of the facts. */
    public String look(String part) {
        return switch (part) {
            case BOARD -> board().text();
            case ANSWER -> String.valueOf(accepted);
            case STATUS -> model.status(state, switches);
            case TURN -> model.turn(state);
            default -> String.valueOf(fact(part).orElseThrow().value().apply(state));
        };
    }

    Optional<Fact<S>> fact(String name) {
        return model.facts().stream().filter(fact -> fact.name().equals(name)).findFirst();
    }
}
