import arbiter.adapter.Action;
import arbiter.game.Rule;
import arbiter.game.model.Chance;
import arbiter.game.model.Direction;
import arbiter.game.model.Fact;
import arbiter.game.model.Grid;
import arbiter.game.model.Model;
import arbiter.game.model.Switches;
import java.util.List;
import java.util.Optional;

/** A maze. Change it into your game, along with starter/, adapter/ and handout/en.md. */
public final class {{class}}Model implements Model<{{class}}Model.State> {
    /** Arbiter compares states, so keep one in a record, with no array in it. */
    public record State(int columns, String cells, int steps) {}

    // The rules of one topic make one requirement, and share it by weight.
{{^chance}}
    static final Rule WALK = Rule.of("walk", "walking", 3, "The player goes one square up, down, left or right.");
{{/chance}}
{{#chance}}
    static final Rule WALK = Rule.of("walk", "walking", 3, "The player goes up, down, left or right.");
    static final Rule ROLL = Rule.of("roll", "walking", 2, "The player goes as many squares as were rolled, unless a wall or the exit comes first.");
{{/chance}}
    static final Rule WALL = Rule.of("wall", "walking", 1, "A move straight into a wall is refused.");
    static final Rule COUNTS = Rule.of("counts", "steps", 1, "steps() counts the moves that are made, from 0.");
    static final Rule EXIT = Rule.of("exit", "ending", 2, "The game is won when the player comes onto the exit.");

    private static final List<String> LEVELS = List.of("#####\n#@..#\n#.#.#\n#..*#\n#####", "######\n#*#..#\n#.#.@#\n#....#\n######");

    /** Each after those that it builds on. */
    @Override
    public List<Rule> rules() {
        return List.of(WALK, {{#chance}}ROLL, {{/chance}}WALL, COUNTS, EXIT);
    }

    @Override
    public int levels() {
        return LEVELS.size();
    }
{{#chance}}

    @Override
    public boolean hasChance() {
        return true;
    }
{{/chance}}

    @Override
    public State start(int level, Chance chance) {
        return read(LEVELS.get(level - 1));
    }

    @Override
    public State read(String text) {
        return new State(text.strip().indexOf('\n'), text.replaceAll("\\s", ""), 0);
    }

    @Override
    public String write(State state) {
        return board(state).text().replace(" ", "");
    }

    @Override
    public Grid board(State state) {
        return Grid.ofLetters(state.columns(), state.cells());
    }

    @Override
    public List<Action> moves(State state) {
        return Direction.actions("move");
    }

    /** Arbiter also calls this with each rule off, to find the positions that the rule decides. */
    @Override
    public Optional<State> after(State state, Action move, Switches rules, Chance chance) {
        Direction way = Direction.valueOf(move.text(0));
        int stride = way.down() * state.columns() + way.right();
        char[] cells = state.cells().toCharArray();
        int from = state.cells().indexOf('@');
        int to = from + stride;
        if (!rules.on(WALK) || to < 0 || to >= cells.length || (cells[to] == '#' && rules.on(WALL))) {
            return Optional.empty();
        }
{{#chance}}
        boolean two = chance.draw(List.of(1, 2)).equals("2");
        if (two && rules.on(ROLL) && cells[to] == '.' && Math.min(to + stride, cells.length - 1 - to - stride) >= 0 && cells[to + stride] != '#') {
            to += stride;
        }
{{/chance}}
        cells[from] = '.';
        cells[to] = '@';
        return Optional.of(new State(state.columns(), new String(cells), state.steps() + 1));
    }

    @Override
    public Progress progress(State state, Switches rules) {
        return rules.on(EXIT) && !state.cells().contains("*") ? Progress.WON : Progress.PLAYING;
    }

    @Override
    public List<Fact<State>> facts() {
        return List.of(new Fact<>("steps", COUNTS, State::steps));
    }

    /** How feedback writes a call. */
    @Override
    public String code(Action action) {
{{#chance}}
        if (action.name().equals("move")) {
            return "move(" + action.text(0) + ", " + (action.draws().isEmpty() ? "1" : action.draws().get(0)) + ")";
        }
{{/chance}}
        return action.name().equals("board") ? "cellAt(...)" : Model.super.code(action);
    }
}
