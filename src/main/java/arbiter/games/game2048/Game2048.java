package arbiter.games.game2048;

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
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** 2048: slide and merge tiles, with a new one after each slide. */
public final class Game2048 implements Model<Game2048.State> {
    /** @param tiles row by row, with 0 for an empty square */
    public record State(List<Integer> tiles, int score) {}

    private static final Rule EQUAL_ONLY =
            Rule.of("equal-only", "merging", 1, "Tiles of different values do not merge.");
    private static final Rule NEIGHBOURS =
            Rule.of("neighbours", "merging", 1, "Equal tiles with another tile between them do not merge.");
    private static final Rule SLIDE =
            Rule.of("slide", "sliding", 4, "Every tile slides as far as it can in the direction given.");
    private static final Rule CLOSES_UP =
            Rule.of("closes-up", "sliding", 1, "The tiles behind a merge close up, so that it leaves no gap.");
    private static final Rule MERGE =
            Rule.of("merge", "merging", 3, "Two equal tiles that meet merge into one of twice the value.");
    private static final Rule BOTH_PAIRS = Rule.of("both-pairs", "merging", 1, "Two pairs in one line both merge.");
    private static final Rule FURTHEST =
            Rule.of("furthest", "merging", 1, "Of three equal tiles, the two that are furthest along merge.");
    private static final Rule ONCE =
            Rule.of("once", "merging", 1, "A tile that a merge has made does not merge again in the same slide.");
    private static final Rule NEW_TILE = Rule.of(
            "new-tile", "new-tiles", 2, "After a slide, the one tile that the source gives is put on the board.");
    private static final Rule ONLY_IF_CHANGED = Rule.of(
            "only-if-changed", "new-tiles", 1, "A slide that would change nothing is refused, and brings no new tile.");
    private static final Rule SCORE = Rule.of(
            "score", "score", 1, "The score starts at 0, and each merge adds the value of the tile that it makes.");
    private static final Rule WON = Rule.of(
            "won", "ending", 2, "The game is won as soon as there is a tile of 2048, even on a board that is stuck.");
    private static final Rule LOST =
            Rule.of("lost", "ending", 2, "The game is lost when no slide would change anything.");
    private static final Rule CAN_MERGE =
            Rule.of("can-merge", "ending", 2, "A full board is not lost while two neighbours are equal.");

    private static final int SIDE = 4;
    private static final int CELLS = SIDE * SIDE;
    private static final int GOAL = 2048;
    private static final List<Integer> NEW_VALUES = List.of(2, 2, 2, 2, 2, 2, 2, 2, 2, 4);
    private static final List<Action> MOVES = Direction.actions("slide");
    private static final List<Integer> COLOURS = List.of(
            0xF3E9DC, 0xEFDDBB, 0xF0A868, 0xEE8C55, 0xEA7152, 0xE2503A, 0xE6C566, 0xE3BD4F, 0xE0B437, 0xDCA921,
            0xD99A00);

    @Override
    public String name() {
        return "2048";
    }

    @Override
    public List<Rule> rules() {
        return List.of(
                EQUAL_ONLY,
                NEIGHBOURS,
                SLIDE,
                CLOSES_UP,
                MERGE,
                BOTH_PAIRS,
                FURTHEST,
                ONCE,
                NEW_TILE,
                ONLY_IF_CHANGED,
                SCORE,
                WON,
                LOST,
                CAN_MERGE);
    }

    @Override
    public boolean hasChance() {
        return true;
    }

    @Override
    public State start(int level, Chance chance) {
        List<Integer> tiles = new ArrayList<>(Collections.nCopies(CELLS, 0));
        addTile(tiles, chance);
        addTile(tiles, chance);
        return new State(tiles, 0);
    }

    /** Chance says which of the empty squares, and then the value. */
    private static void addTile(List<Integer> tiles, Chance chance) {
        int[] empty =
                IntStream.range(0, CELLS).filter(cell -> tiles.get(cell) == 0).toArray();
        if (empty.length > 0) {
            tiles.set(empty[chance.below(empty.length)], Integer.parseInt(chance.draw(NEW_VALUES)));
        }
    }

    @Override
    public State read(String text) {
        List<Integer> numbers = Stream.of(text.replace("score", "").strip().split("\\s+"))
                .map(Integer::valueOf)
                .toList();
        if (numbers.size() != CELLS + 1 || !isSound(board(new State(numbers.subList(0, CELLS), 0)))) {
            throw new IllegalArgumentException("a position is four rows of four tiles, and then 'score' with a number");
        }
        return new State(numbers.subList(0, CELLS), numbers.get(CELLS));
    }

    @Override
    public String write(State state) {
        return board(state).text() + "score " + state.score + "\n";
    }

    @Override
    public Grid board(State state) {
        return new Grid(SIDE, state.tiles.stream().map(String::valueOf).toList());
    }

    @Override
    public List<Action> moves(State state) {
        return MOVES;
    }

    @Override
    public Optional<State> after(State state, Action move, Switches rules, Chance chance) {
        Direction way = Direction.valueOf(move.text(0));
        List<Integer> tiles = new ArrayList<>(state.tiles);
        int score = state.score;
        for (int line = 0; line < SIDE; line++) {
            List<Integer> values = new ArrayList<>();
            for (int place = 0; place < SIDE; place++) {
                if (tiles.get(cell(way, line, place)) > 0) {
                    values.add(tiles.get(cell(way, line, place)));
                }
            }
            score += merge(values, rules);
            for (int place = 0; place < SIDE; place++) {
                tiles.set(cell(way, line, place), place < values.size() ? values.get(place) : 0);
            }
        }
        if (!rules.on(SLIDE) || (tiles.equals(state.tiles) && rules.on(ONLY_IF_CHANGED))) {
            return Optional.empty();
        }
        if (rules.on(NEW_TILE)) {
            addTile(tiles, chance);
        }
        return Optional.of(new State(tiles, score));
    }

    /** @param place from 0 for the one that is furthest along */
    private static int cell(Direction way, int line, int place) {
        int along = way.down() + way.right() < 0 ? place : SIDE - 1 - place;
        return way.down() == 0 ? line * SIDE + along : along * SIDE + line;
    }

    /** Merges the tiles of one line, the furthest along first, and gives what that scores. */
    private static int merge(List<Integer> values, Switches rules) {
        if (!rules.on(FURTHEST)) {
            Collections.reverse(values);
        }
        int score = 0;
        int at = 0;
        while (at + 1 < values.size() && rules.on(MERGE) && (score == 0 || rules.on(BOTH_PAIRS))) {
            int equal = values.subList(at + 1, values.size()).indexOf(values.get(at));
            int partner = at + 1 + (rules.on(NEIGHBOURS) ? 0 : Math.max(0, equal));
            boolean merges = values.get(partner).equals(values.get(at)) || !rules.on(EQUAL_ONLY);
            if (merges) {
                int taken = rules.on(CLOSES_UP) ? values.remove(partner) : values.set(partner, 0);
                values.set(at, values.get(at) + taken);
                score += values.get(at);
            }
            at = merges && !rules.on(ONCE) ? 0 : at + 1;
        }
        if (!rules.on(FURTHEST)) {
            Collections.reverse(values);
        }
        return score;
    }

    @Override
    public Progress progress(State state, Switches rules) {
        if (state.tiles.contains(GOAL) && rules.on(WON)) {
            return Progress.WON;
        }
        for (int cell = 0; cell < CELLS; cell++) {
            int tile = state.tiles.get(cell);
            boolean paired = (cell % SIDE > 0 && state.tiles.get(cell - 1) == tile)
                    || (cell >= SIDE && state.tiles.get(cell - SIDE) == tile);
            if (tile == 0 || (paired && rules.on(CAN_MERGE))) {
                return Progress.PLAYING;
            }
        }
        return rules.on(LOST) ? Progress.LOST : Progress.PLAYING;
    }

    @Override
    public List<Fact<State>> facts() {
        return List.of(new Fact<>("score", SCORE, State::score));
    }

    @Override
    public boolean isSound(Grid board) {
        return board.columns() == SIDE
                && board.rows() == SIDE
                && board.count("0") < CELLS
                && board.cells().stream()
                        .allMatch(word -> word.equals("0")
                                || (word.matches("\\d{1,9}")
                                        && Integer.bitCount(Integer.parseInt(word)) == 1
                                        && !word.equals("1")));
    }

    @Override
    public List<String> examples() {
        return List.of(
                "1024 1024 8 16  32 64 128 256  8 16 32 64  128 256 512 8  score 20000",
                "8 32 8 128  16 64 16 256  1024 128 32 512  1024 256 64 8  score 20000");
    }

    /** One line of few values, a few tiles anywhere, or a board that is all but stuck. */
    @Override
    public Optional<State> sample(Random random) {
        List<Integer> tiles = new ArrayList<>(Collections.nCopies(CELLS, 0));
        int least = random.nextBoolean() ? 2 : 2 << random.nextInt(9);
        int kind = random.nextInt(5);
        if (kind < 2) {
            Direction way = Direction.values()[random.nextInt(SIDE)];
            int line = random.nextInt(SIDE);
            for (int place = 0; place < SIDE; place++) {
                tiles.set(cell(way, line, place), least * List.of(0, 1, 1, 1, 2).get(random.nextInt(5)));
            }
        } else if (kind == 2) {
            for (int count = 1 + random.nextInt(6); count > 0; count--) {
                tiles.set(random.nextInt(CELLS), least << random.nextInt(2));
            }
        } else {
            for (int cell = 0; cell < CELLS; cell++) {
                tiles.set(cell, ((cell / SIDE + cell) % 2 == 0 ? 2 : 4) << (2 * random.nextInt(4)));
            }
            tiles.set(random.nextInt(CELLS), 0);
        }
        int score = random.nextBoolean() ? 0 : 4 * random.nextInt(20_000);
        return Optional.of(new State(tiles, score)).filter(state -> isSound(board(state)));
    }

    /** Room to move, and large tiles that run down from one corner. */
    @Override
    public double evaluation(State state) {
        double gathered = 0;
        double all = 1;
        for (int cell = 0; cell < CELLS; cell++) {
            int along = cell / SIDE % 2 == 0 ? cell : cell / SIDE * SIDE + SIDE - 1 - cell % SIDE;
            gathered += state.tiles.get(cell) * Math.pow(0.6, along);
            all += state.tiles.get(cell);
        }
        return 0.8 * gathered / all + 0.2 * Collections.frequency(state.tiles, 0) / CELLS;
    }

    @Override
    public String code(Action action) {
        return action.name().equals("board") ? "tileAt(...)" : Model.super.code(action);
    }

    @Override
    public Tile tile(String cell) {
        int ground = 0xCFC2B2;
        int value = cell.matches("\\d{1,9}") ? Integer.parseInt(cell) : 1;
        int power = Math.min(COLOURS.size() - 1, Integer.numberOfTrailingZeros(Math.max(1, value / 2)));
        return value == 0
                ? Tile.of(ground, Tile.Shape.NONE, 0)
                : Tile.of(ground, Tile.Shape.BLOCK, COLOURS.get(power)).labelled(cell, power < 2 ? 0x6B5F52 : 0xFFFFFF);
    }
}
