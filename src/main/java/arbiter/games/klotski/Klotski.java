package arbiter.games.klotski;

import arbiter.adapter.Action;
import arbiter.game.Rule;
import arbiter.game.model.Chance;
import arbiter.game.model.Direction;
import arbiter.game.model.Fact;
import arbiter.game.model.Gesture;
import arbiter.game.model.Grid;
import arbiter.game.model.Model;
import arbiter.game.model.Switches;
import arbiter.game.model.Tile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Klotski: slide the large block to the exit. */
public final class Klotski implements Model<Klotski.State> {
    /** @param cells row by row: 0 for empty, or the kind of the block, from 1 to 4 */
    public record State(String cells, int steps) {}

    private record Block(char kind, int row, int column) {
        int height() {
            return kind >= '3' ? 2 : 1;
        }

        int width() {
            return kind == '2' || kind == '4' ? 2 : 1;
        }

        boolean covers(int otherRow, int otherColumn) {
            return otherRow >= row
                    && otherRow < row + height()
                    && otherColumn >= column
                    && otherColumn < column + width();
        }

        boolean fits() {
            return row >= 0 && column >= 0 && row + height() <= ROWS && column + width() <= COLUMNS;
        }

        /** Those that are on the board. */
        int[] cells() {
            int[] cells = new int[4];
            int count = 0;
            for (int down = Math.max(0, row); down < Math.min(ROWS, row + height()); down++) {
                for (int across = Math.max(0, column); across < Math.min(COLUMNS, column + width()); across++) {
                    cells[count++] = down * COLUMNS + across;
                }
            }
            return Arrays.copyOf(cells, count);
        }
    }

    private static final Rule SLIDE = Rule.of(
            "slide",
            "sliding",
            4,
            "A block slides one square up, down, left or right, as a whole, and no other block moves.");
    private static final Rule ANY_SQUARE =
            Rule.of("any-square", "sliding", 2, "Any square of a block may be given to move it.");
    private static final Rule ROOM =
            Rule.of("room", "refusing-moves", 3, "Every square that a block comes onto must be empty.");
    private static final Rule EDGE =
            Rule.of("edge", "refusing-moves", 2, "No block leaves the board, not even at the exit.");
    private static final Rule NO_BLOCK = Rule.of(
            "no-block", "refusing-moves", 1, "A move from an empty square, or from one off the board, is refused.");
    private static final Rule COUNTS =
            Rule.of("counts", "steps", 1, "steps() counts from 0, and adds 1 for each slide of one square.");
    private static final Rule EXIT = Rule.of(
            "exit",
            "ending",
            3,
            "The puzzle is solved when the large block stands at the exit: in rows 3 and 4, and columns 1 and 2.");
    private static final Rule ONLY_AT_THE_EXIT = Rule.of(
            "only-at-the-exit", "ending", 1, "Anywhere else at the bottom edge, the large block solves nothing.");

    private static final int ROWS = 5;
    private static final int COLUMNS = 4;
    private static final int AT_THE_EXIT = 13;
    private static final List<String> LEVELS = List.of(
            "3221/3113/4413/4433/0033",
            "3223/3103/3440/3443/1113",
            "1010/3443/3443/3113/3223",
            "3144/3144/3331/3331/0220",
            "3443/3443/3223/3113/1001");

    /** By the cell that is given, and then the direction. The ring around the board comes last. */
    private static final List<Action> SLIDES = slides();

    private static List<Action> slides() {
        List<Action> slides = new ArrayList<>();
        for (int cell = 0; cell < ROWS * COLUMNS; cell++) {
            for (Direction way : Direction.values()) {
                slides.add(Action.of("move", cell / COLUMNS, cell % COLUMNS, way));
            }
        }
        Stream.of("-1 1 DOWN", "5 2 UP", "2 -1 RIGHT", "1 4 LEFT")
                .forEach(off -> slides.add(Action.parse("move " + off)));
        return List.copyOf(slides);
    }

    @Override
    public List<Rule> rules() {
        return List.of(SLIDE, ANY_SQUARE, ROOM, EDGE, NO_BLOCK, COUNTS, EXIT, ONLY_AT_THE_EXIT);
    }

    @Override
    public int levels() {
        return LEVELS.size();
    }

    @Override
    public State start(int level, Chance chance) {
        return read(LEVELS.get(level - 1).replace("/", ""));
    }

    @Override
    public State read(String text) {
        State state = new State(text.replaceAll("\\s", ""), 0);
        if (!isSound(board(state))) {
            throw new IllegalArgumentException(
                    "a position is five rows of four digits, whose blocks are whole, with one large one");
        }
        return state;
    }

    @Override
    public String write(State state) {
        return board(state).text().replace(" ", "");
    }

    @Override
    public Grid board(State state) {
        return Grid.ofLetters(COLUMNS, state.cells);
    }

    /** Blocks of one kind may touch, so each is found from its top left square. */
    private static List<Block> blocks(String cells) {
        List<Block> blocks = new ArrayList<>();
        boolean[] covered = new boolean[cells.length()];
        for (int cell = 0; cell < cells.length(); cell++) {
            if (cells.charAt(cell) != '0' && !covered[cell]) {
                Block block = new Block(cells.charAt(cell), cell / COLUMNS, cell % COLUMNS);
                blocks.add(block);
                for (int own : block.cells()) {
                    covered[own] = true;
                }
            }
        }
        return blocks;
    }

    /** Only a block beside an empty square can move. */
    @Override
    public List<Action> moves(State state) {
        List<Action> moves = new ArrayList<>();
        for (Block block : blocks(state.cells)) {
            for (Direction way : Direction.values()) {
                Block moved = moved(block, way);
                if (moved.fits() && hasRoom(state.cells, block, moved)) {
                    moves.add(SLIDES.get(4 * (block.row * COLUMNS + block.column) + way.ordinal()));
                }
            }
        }
        return moves;
    }

    @Override
    public List<Action> tries(State state) {
        List<Action> legal = moves(state);
        return SLIDES.stream().filter(slide -> !legal.contains(slide)).toList();
    }

    private static Block moved(Block block, Direction way) {
        return new Block(block.kind, block.row + way.down(), block.column + way.right());
    }

    private static boolean hasRoom(String cells, Block block, Block moved) {
        for (int cell : moved.cells()) {
            if (cells.charAt(cell) != '0' && !block.covers(cell / COLUMNS, cell % COLUMNS)) {
                return false;
            }
        }
        return true;
    }

    private static Optional<Block> blockAt(State state, int row, int column) {
        return blocks(state.cells).stream()
                .filter(block -> block.covers(row, column))
                .findFirst();
    }

    @Override
    public Optional<State> after(State state, Action move, Switches rules, Chance chance) {
        Block block = blockAt(state, move.number(0), move.number(1)).orElse(null);
        if (block == null || !rules.on(SLIDE)) {
            return Optional.of(new State(state.cells, state.steps + 1))
                    .filter(any -> block == null && !rules.on(NO_BLOCK));
        }
        Block moved = moved(block, Direction.valueOf(move.text(2)));
        if ((!rules.on(ANY_SQUARE) && (block.row != move.number(0) || block.column != move.number(1)))
                || (rules.on(EDGE) && !moved.fits())
                || (rules.on(ROOM) && !hasRoom(state.cells, block, moved))) {
            return Optional.empty();
        }
        char[] cells = state.cells.toCharArray();
        fill(cells, block, '0');
        fill(cells, moved, block.kind);
        return Optional.of(new State(new String(cells), state.steps + 1));
    }

    private static void fill(char[] cells, Block block, char digit) {
        for (int cell : block.cells()) {
            cells[cell] = digit;
        }
    }

    @Override
    public boolean continues(State between, Action earlier, Action move) {
        Direction way = Direction.valueOf(earlier.text(2));
        return move.number(0) == earlier.number(0) + way.down() && move.number(1) == earlier.number(1) + way.right();
    }

    @Override
    public Progress progress(State state, Switches rules) {
        int large = state.cells.indexOf('4');
        boolean out = large == AT_THE_EXIT || (large / COLUMNS == AT_THE_EXIT / COLUMNS && !rules.on(ONLY_AT_THE_EXIT));
        return out && rules.on(EXIT) ? Progress.WON : Progress.PLAYING;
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
        String cells = String.join("", board.cells());
        return board.columns() == COLUMNS
                && board.cells().size() == cells.length()
                && cells.matches("[0-4]{20}")
                && board.count("4") == 4
                && blocks(cells).stream()
                        .allMatch(block -> block.fits()
                                && IntStream.of(block.cells()).allMatch(cell -> cells.charAt(cell) == block.kind));
    }

    /** The large block and a few others, with room to move. */
    @Override
    public Optional<State> sample(Random random) {
        char[] cells = "0".repeat(ROWS * COLUMNS).toCharArray();
        fill(cells, new Block('4', random.nextInt(ROWS - 1), random.nextInt(COLUMNS - 1)), '4');
        for (int tries = 1 + random.nextInt(12); tries > 0; tries--) {
            Block block = new Block((char) ('1' + random.nextInt(3)), random.nextInt(ROWS), random.nextInt(COLUMNS));
            if (block.fits() && IntStream.of(block.cells()).allMatch(cell -> cells[cell] == '0')) {
                fill(cells, block, block.kind);
            }
        }
        return Optional.of(new State(new String(cells), 0));
    }

    @Override
    public String code(Action action) {
        return action.name().equals("board") ? "blockAt(...)" : Model.super.code(action);
    }

    @Override
    public Tile tile(String cell) {
        int ground = 0x4A382B;
        return switch (cell) {
            case "1" -> Tile.of(ground, Tile.Shape.BLOCK, 0xE3B65B);
            case "2" -> Tile.of(ground, Tile.Shape.BLOCK, 0x4F9A70).covering(1, 2);
            case "3" -> Tile.of(ground, Tile.Shape.BLOCK, 0x4D7FB8).covering(2, 1);
            case "4" ->
                Tile.of(ground, Tile.Shape.BLOCK, 0xC8452F)
                        .labelled("↓", 0xFFE9D6)
                        .covering(2, 2);
            default -> Tile.of(ground, Tile.Shape.NONE, 0);
        };
    }

    @Override
    public List<Integer> goal(State state) {
        return List.of(AT_THE_EXIT, AT_THE_EXIT + 1, AT_THE_EXIT + COLUMNS, AT_THE_EXIT + COLUMNS + 1);
    }

    /** A click moves a block that can go only one way. */
    @Override
    public Optional<Action> move(State state, Gesture gesture) {
        if (!gesture.isClick()) {
            return Optional.of(Action.of("move", gesture.row(), gesture.column(), gesture.direction()));
        }
        return blockAt(state, gesture.row(), gesture.column())
                .map(block -> moves(state).stream()
                        .filter(move -> block.covers(move.number(0), move.number(1)))
                        .toList())
                .filter(ways -> ways.size() == 1)
                .map(ways -> ways.get(0));
    }
}
