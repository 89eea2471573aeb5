package arbiter.games.sokoban;

import arbiter.adapter.Action;
import arbiter.game.Rule;
import arbiter.game.model.Chance;
import arbiter.game.model.Direction;
import arbiter.game.model.Fact;
import arbiter.game.model.Grid;
import arbiter.game.model.Model;
import arbiter.game.model.Switches;
import arbiter.game.model.Tile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Sokoban: push every box onto a target. */
public final class Sokoban implements Model<Sokoban.State> {
    /** @param cells row by row, in the usual letters, with a dash for the floor */
    public record State(int columns, String cells, int steps) {}

    private static final Rule STEP =
            Rule.of("step", "walking", 4, "The player steps one square up, down, left or right.");
    private static final Rule WALL = Rule.of("wall", "walking", 1, "A step into a wall is refused.");
    private static final Rule NO_PULL = Rule.of("no-pull", "walking", 1, "A box is never pulled.");
    private static final Rule PUSH =
            Rule.of("push", "pushing", 3, "A player who steps into a box pushes it one square further.");
    private static final Rule BOX_WALL = Rule.of("box-wall", "pushing", 1, "A push into a wall is refused.");
    private static final Rule ONE_BOX = Rule.of("one-box", "pushing", 1, "A push into another box is refused.");
    private static final Rule ON_TARGET =
            Rule.of("on-target", "on-targets", 1, "A box that comes onto a target is shown as *, and the player as +.");
    private static final Rule TARGET_STAYS =
            Rule.of("target-stays", "on-targets", 1, "A target stays when the player or a box leaves it.");
    private static final Rule COUNTS = Rule.of(
            "counts",
            "steps",
            1,
            "steps() counts from 0, and adds 1 for each step that is made, with or without a push.");
    private static final Rule SOLVED =
            Rule.of("solved", "ending", 3, "The level is solved when every box is on a target.");
    private static final Rule EVERY_BOX =
            Rule.of("every-box", "ending", 1, "While any box is off a target, the level is not solved.");
    private static final Rule CORNER = Rule.of(
            "corner",
            "ending",
            2,
            "The level is lost when a box is in a corner: it has a wall above or below it, and a wall to its left or right.");
    private static final Rule SAFE_ON_TARGET =
            Rule.of("safe-on-target", "ending", 1, "A box in a corner that is on a target loses nothing.");

    private static final List<String> LEVELS = List.of(
            "######/#@---#/#-$-.#/#----#/######",
            "#######/#-----#/#-$$@-#/#-.#.-#/#-----#/#######",
            "#######/#--.--#/#-$#$-#/#--@--#/##-$-.#/##.---#/#######",
            "########/#--#--.#/#--@--.#/#-#-##-#/#-$--*$#/#--#---#/########",
            "########/##-.---#/#.-@#$-#/#$#----#/#---#$##/##--.--#/########");
    private static final List<Action> MOVES = Direction.actions("move");
    private static final int FLOOR = 0xEFE4CC;

    @Override
    public List<Rule> rules() {
        return List.of(
                STEP,
                WALL,
                NO_PULL,
                PUSH,
                BOX_WALL,
                ONE_BOX,
                ON_TARGET,
                TARGET_STAYS,
                COUNTS,
                SOLVED,
                EVERY_BOX,
                CORNER,
                SAFE_ON_TARGET);
    }

    @Override
    public int levels() {
        return LEVELS.size();
    }

    @Override
    public State start(int level, Chance chance) {
        return read(LEVELS.get(level - 1).replace('/', '\n'));
    }

    @Override
    public State read(String text) {
        List<String> rows = text.strip().lines().map(String::strip).toList();
        State state = new State(rows.isEmpty() ? 1 : rows.get(0).length(), String.join("", rows), 0);
        if (rows.stream().anyMatch(row -> row.length() != state.columns) || !isSound(board(state))) {
            throw new IllegalArgumentException(
                    "a level is a rectangle with walls all round, one player, and a target for each box");
        }
        return state;
    }

    @Override
    public String write(State state) {
        return board(state).text().replace(" ", "");
    }

    @Override
    public Grid board(State state) {
        return Grid.ofLetters(state.columns, state.cells);
    }

    @Override
    public List<Action> moves(State state) {
        return MOVES;
    }

    @Override
    public Optional<State> after(State state, Action move, Switches rules, Chance chance) {
        Direction way = Direction.valueOf(move.text(0));
        int stride = way.down() * state.columns + way.right();
        int from = Math.max(state.cells.indexOf('@'), state.cells.indexOf('+'));
        int to = from + stride;
        boolean pushes = isBox(at(state, to));
        char beyond = at(state, to + stride);
        if (!rules.on(STEP) || at(state, to) == ' ' || (at(state, to) == '#' && rules.on(WALL))) {
            return Optional.empty();
        }
        if (pushes
                && (!rules.on(PUSH)
                        || beyond == ' '
                        || (beyond == '#' && rules.on(BOX_WALL))
                        || (isBox(beyond) && rules.on(ONE_BOX)))) {
            return Optional.empty();
        }
        char[] cells = state.cells.toCharArray();
        put(cells, from, "-.", rules);
        put(cells, to, "@+", rules);
        if (pushes) {
            put(cells, to + stride, "$*", rules);
        } else if (!rules.on(NO_PULL) && isBox(at(state, from - stride))) {
            put(cells, from - stride, "-.", rules);
            put(cells, from, "$*", rules);
        }
        return Optional.of(new State(state.columns, new String(cells), state.steps + 1));
    }

    /** @param letters for a plain square, and for a target */
    private static void put(char[] cells, int cell, String letters, Switches rules) {
        boolean target = cells[cell] == '.'
                ? rules.on(ON_TARGET)
                : (cells[cell] == '*' || cells[cell] == '+') && rules.on(TARGET_STAYS);
        cells[cell] = letters.charAt(target ? 1 : 0);
    }

    /** A space off the board, which only a game without its walls comes to. */
    private static char at(State state, int cell) {
        return cell >= 0 && cell < state.cells.length() ? state.cells.charAt(cell) : ' ';
    }

    private static boolean isBox(char letter) {
        return letter == '$' || letter == '*';
    }

    @Override
    public Progress progress(State state, Switches rules) {
        if (rules.on(SOLVED) && (rules.on(EVERY_BOX) ? !state.cells.contains("$") : state.cells.contains("*"))) {
            return Progress.WON;
        }
        for (int cell = 0; cell < state.cells.length() && rules.on(CORNER); cell++) {
            if ((at(state, cell) == '$' || (at(state, cell) == '*' && !rules.on(SAFE_ON_TARGET)))
                    && (at(state, cell - 1) == '#' || at(state, cell + 1) == '#')
                    && (at(state, cell - state.columns) == '#' || at(state, cell + state.columns) == '#')) {
                return Progress.LOST;
            }
        }
        return Progress.PLAYING;
    }

    @Override
    public String status(State state, Switches rules) {
        return progress(state, rules).name().replace("WON", "SOLVED");
    }

    @Override
    public List<Fact<State>> facts() {
        return List.of(new Fact<>("steps", COUNTS, State::steps));
    }

    @Override
    public boolean isSound(Grid board) {
        for (int cell = 0; cell < board.cells().size(); cell++) {
            boolean inner = isInner(cell, board.rows(), board.columns());
            if (board.cells().get(cell).length() != 1
                    || !(inner ? "#-.$*@+" : "#").contains(board.cells().get(cell))) {
                return false;
            }
        }
        return board.count("@") + board.count("+") == 1 && board.count("$") == board.count(".") + board.count("+");
    }

    private static boolean isInner(int cell, int rows, int columns) {
        return cell >= columns && cell / columns < rows - 1 && cell % columns > 0 && cell % columns < columns - 1;
    }

    /** A small room, in which the boxes stand near the player. */
    @Override
    public Optional<State> sample(Random random) {
        int rows = 5 + random.nextInt(3);
        int columns = 5 + random.nextInt(4);
        char[] cells = "#".repeat(rows * columns).toCharArray();
        List<Integer> free = new ArrayList<>();
        for (int cell = 0; cell < cells.length; cell++) {
            if (isInner(cell, rows, columns)) {
                cells[cell] = '-';
                free.add(cell);
            }
        }
        Collections.shuffle(free, random);
        int player = free.get(0);
        free.sort(Comparator.comparingInt(cell ->
                (Math.abs(cell / columns - player / columns) + Math.abs(cell % columns - player % columns)) / 3));
        int boxes = 1 + random.nextInt(3);
        List<Integer> near = new ArrayList<>(free.subList(0, Math.min(free.size(), 5 + 2 * boxes)));
        for (int i = 1; i <= boxes; i++) {
            cells[free.get(i)] = '$';
        }
        cells[player] = '@';
        Collections.shuffle(near, random);
        for (int cell : near.subList(0, boxes)) {
            cells[cell] = ".*+".charAt("-$@".indexOf(cells[cell]));
        }
        for (int walls = random.nextInt(3); walls > 0; walls--) {
            int cell = free.get(random.nextInt(free.size()));
            cells[cell] = cells[cell] == '-' ? '#' : cells[cell];
        }
        return Optional.of(new State(columns, new String(cells), 0));
    }

    @Override
    public String code(Action action) {
        return action.name().equals("board") ? "cellAt(...)" : Model.super.code(action);
    }

    @Override
    public Tile tile(String cell) {
        int ground = cell.matches("[.*+]") ? 0xF6CFA0 : FLOOR;
        return switch (cell) {
            case "#" -> Tile.of(ground, Tile.Shape.WALL, 0x7A6656);
            case "$" -> Tile.of(ground, Tile.Shape.BLOCK, 0xC98A3C).labelled("×", 0x8A5A1E);
            case "*" -> Tile.of(ground, Tile.Shape.BLOCK, 0x4F9A55).labelled("×", 0x2F6B35);
            case "@", "+" -> Tile.of(ground, Tile.Shape.DISC, 0x2F6FC1).labelled("••", 0xFFFFFF);
            case "." -> Tile.of(ground, Tile.Shape.SPOT, 0xD2553C);
            default -> Tile.of(ground, Tile.Shape.NONE, 0);
        };
    }
}
