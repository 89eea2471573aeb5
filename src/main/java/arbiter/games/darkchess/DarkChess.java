package arbiter.games.darkchess;

import static arbiter.games.darkchess.DarkRules.COLUMNS;
import static arbiter.games.darkchess.DarkRules.EMPTY;
import static arbiter.games.darkchess.DarkRules.FACE_DOWN;
import static arbiter.games.darkchess.DarkRules.ROWS;

import arbiter.adapter.Action;
import arbiter.game.Rule;
import arbiter.game.model.Chance;
import arbiter.game.model.Direction;
import arbiter.game.model.Gesture;
import arbiter.game.model.Grid;
import arbiter.game.model.Model;
import arbiter.game.model.Switches;
import arbiter.game.model.Tile;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/** Dark Chess, or Banqi. Nothing decides which piece lies face down on a square until it is revealed. */
public final class DarkChess implements Model<DarkChess.State> {
    public enum Turn {
        NONE,
        RED,
        BLACK
    }

    /**
     * @param unseen the pieces that may still be revealed
     * @param first the colour of the player who started
     */
    public record State(String cells, String unseen, Turn turn, Turn first) {}

    private static final int CELLS = ROWS * COLUMNS;
    private static final int STRAY_STRIDE = 11;
    private static final String SET = "gaaeecchhnnsssssGAAEECCHHNNSSSSS";
    private static final String GLYPHS = "兵炮傌俥相仕帥卒砲馬車象士將";
    private static final List<Integer> WORTH = List.of(2, 7, 3, 5, 8, 14, 22);

    @Override
    public String name() {
        return "dark-chess";
    }

    @Override
    public List<Rule> rules() {
        return DarkRules.ALL;
    }

    @Override
    public int players() {
        return 2;
    }

    @Override
    public boolean hasChance() {
        return true;
    }

    @Override
    public State start(int level, Chance chance) {
        return new State(String.valueOf(FACE_DOWN).repeat(CELLS), SET, Turn.NONE, Turn.NONE);
    }

    @Override
    public State read(String text) {
        String letters = text.replaceAll("\\s", "");
        String cells = letters.substring(0, Math.min(CELLS, letters.length()));
        if (!isSound(Grid.ofLetters(COLUMNS, cells))) {
            throw new IllegalArgumentException("a position is four rows of eight letters, and then RED, BLACK or NONE");
        }
        Turn turn = Turn.valueOf(letters.substring(CELLS).toUpperCase(Locale.ROOT));
        String unseen = SET;
        for (char piece : cells.toCharArray()) {
            unseen = without(unseen, piece);
        }
        return new State(cells, unseen, turn, turn);
    }

    private static String without(String pieces, char piece) {
        int at = pieces.indexOf(piece);
        return at < 0 ? pieces : pieces.substring(0, at) + pieces.substring(at + 1);
    }

    @Override
    public String write(State state) {
        return board(state).text().replace(" ", "") + state.turn + "\n";
    }

    @Override
    public Grid board(State state) {
        return Grid.ofLetters(COLUMNS, state.cells);
    }

    @Override
    public int player(State state) {
        return state.turn == state.first ? 0 : 1;
    }

    @Override
    public String turn(State state) {
        return state.turn.name();
    }

    @Override
    public List<Action> moves(State state) {
        List<Action> moves = new ArrayList<>();
        for (int from = 0; from < CELLS; from++) {
            if (state.cells.charAt(from) == FACE_DOWN) {
                moves.add(Action.of("reveal", from / COLUMNS, from % COLUMNS));
            }
            for (int to = 0; isTheMovers(state, from) && to < CELLS; to++) {
                if (to != from && DarkRules.allows(state.cells, from, to, state.turn == Turn.RED, Switches.ALL_ON)) {
                    moves.add(Action.of("move", from / COLUMNS, from % COLUMNS, to / COLUMNS, to % COLUMNS));
                }
            }
        }
        return moves;
    }

    private static boolean isTheMovers(State state, int cell) {
        char piece = state.cells.charAt(cell);
        return Character.isLetter(piece) && DarkRules.isRed(piece) == (state.turn == Turn.RED);
    }

    /** From each piece: around it, onto the others in its lines, for a cannon along them and onto any piece, and to a few squares anywhere. */
    @Override
    public List<Action> tries(State state) {
        Set<Action> tries = new LinkedHashSet<>();
        for (int from = 0; from < CELLS; from++) {
            char piece = state.cells.charAt(from);
            int row = from / COLUMNS;
            int column = from % COLUMNS;
            boolean own = isTheMovers(state, from);
            if (piece != EMPTY || from == Math.floorMod(state.cells.hashCode(), CELLS)) {
                tries.add(Action.of("reveal", row, column));
                tries.add(Action.of("move", row, column, row, column + (column == 0 ? 1 : -1)));
            }
            for (int down = -1; down <= ROWS && own; down++) {
                for (int across = -1; across <= COLUMNS; across++) {
                    int distance = Math.abs(down - row) + Math.abs(across - column);
                    boolean inLine = (down == row || across == column) && cell(down, across) >= 0;
                    boolean cannon = Character.toLowerCase(piece) == 'n';
                    boolean taken = cell(down, across) >= 0 && state.cells.charAt(cell(down, across)) != EMPTY;
                    boolean stray = cell(down, across) >= 0
                            && Math.floorMod(state.cells.hashCode() + from - cell(down, across), STRAY_STRIDE) == 0;
                    if (stray
                            || distance <= (cell(down, across) < 0 ? 1 : 2)
                            || (inLine && (cannon || taken))
                            || (cannon && taken)) {
                        tries.add(Action.of("move", row, column, down, across));
                    }
                }
            }
        }
        String off = List.of("-1 3", "4 0", "1 8", "2 -1").get(Math.floorMod(state.cells.hashCode(), 4));
        tries.addAll(List.of(Action.parse("reveal " + off), Action.parse("move " + off + " 0 3")));
        moves(state).forEach(tries::remove);
        return List.copyOf(tries);
    }

    /** Negative off the board. */
    private static int cell(int row, int column) {
        return row >= 0 && row < ROWS && column >= 0 && column < COLUMNS ? row * COLUMNS + column : -1;
    }

    @Override
    public Optional<State> after(State state, Action move, Switches rules, Chance chance) {
        int from = cell(move.number(0), move.number(1));
        if (move.name().equals("reveal")) {
            return reveal(state, from, rules, chance);
        }
        int to = cell(move.number(2), move.number(3));
        if (from < 0 || to < 0 || from == to || !Character.isLetter(state.cells.charAt(from))) {
            return Optional.of(passed(state, state.cells)).filter(any -> !rules.on(DarkRules.ON_THE_BOARD));
        }
        char[] cells = state.cells.toCharArray();
        cells[to] = cells[from];
        cells[from] = EMPTY;
        return DarkRules.allows(state.cells, from, to, state.turn == Turn.RED, rules)
                ? Optional.of(passed(state, new String(cells)))
                : Optional.empty();
    }

    private static State passed(State state, String cells) {
        return new State(cells, state.unseen, other(state.turn), state.first);
    }

    private static Turn other(Turn colour) {
        return colour == Turn.RED ? Turn.BLACK : Turn.RED;
    }

    private static Optional<State> reveal(State state, int cell, Switches rules, Chance chance) {
        if (cell < 0 || state.cells.charAt(cell) != FACE_DOWN) {
            return Optional.of(passed(state, state.cells)).filter(any -> !rules.on(DarkRules.ONLY_FACE_DOWN));
        }
        if (!rules.on(DarkRules.REVEAL)) {
            return Optional.empty();
        }
        char piece = chance.draw(Grid.ofLetters(1, state.unseen).cells()).charAt(0);
        String cells = state.cells.substring(0, cell) + piece + state.cells.substring(cell + 1);
        Turn shown = DarkRules.isRed(piece) || !rules.on(DarkRules.COLOURS) ? Turn.RED : Turn.BLACK;
        Turn mover = state.turn == Turn.NONE ? shown : state.turn;
        return Optional.of(new State(
                cells, without(state.unseen, piece), other(mover), state.turn == Turn.NONE ? mover : state.first));
    }

    @Override
    public Progress progress(State state, Switches rules) {
        if (!rules.on(DarkRules.NO_MOVE)
                || state.turn == Turn.NONE
                || (state.cells.indexOf(FACE_DOWN) >= 0 && rules.on(DarkRules.CAN_REVEAL))) {
            return Progress.PLAYING;
        }
        for (int from = 0; from < CELLS; from++) {
            for (int to = 0; Character.isLetter(state.cells.charAt(from)) && to < CELLS; to++) {
                if (to != from && DarkRules.allows(state.cells, from, to, state.turn == Turn.RED, rules)) {
                    return Progress.PLAYING;
                }
            }
        }
        return player(state) == 0 ? Progress.LOST : Progress.WON;
    }

    @Override
    public String status(State state, Switches rules) {
        return progress(state, rules) == Progress.PLAYING ? "PLAYING" : other(state.turn) + "_WINS";
    }

    @Override
    public boolean isSound(Grid board) {
        return board.columns() == COLUMNS
                && board.rows() == ROWS
                && board.cells().stream()
                        .allMatch(word -> word.matches("[?.]")
                                || (word.length() == 1
                                        && board.count(word)
                                                <= SET.chars()
                                                        .filter(piece -> piece == word.charAt(0))
                                                        .count()));
    }

    /** A side that still has a piece, and is shut in by the next move, or all but, or can only jump. */
    @Override
    public List<String> examples() {
        return List.of(
                "Sh...... ........ c....... ........ RED",
                "........ ........ .......A .....E.h BLACK",
                "..sG.... ...s.... .....s.. ........ RED",
                "Hc...... ........ h....... ........ RED",
                "Nsa..... ........ s....... ........ RED",
                "......?n ........ .......C ........ BLACK",
                "Nc.s.... c....... ........ .......g RED");
    }

    /** A few pieces, close together or in one line. */
    @Override
    public Optional<State> sample(Random random) {
        char[] cells = String.valueOf(EMPTY).repeat(CELLS).toCharArray();
        int row = random.nextInt(ROWS);
        int column = random.nextInt(COLUMNS);
        boolean red = random.nextBoolean();
        boolean cannon = random.nextInt(4) == 0;
        boolean alongRow = random.nextInt(3) > 0;
        cells[cell(row, column)] = coloured(cannon ? 'n' : kind(random), red);
        for (int others = 1 + random.nextInt(cannon ? 4 : 3); others > 0; others--) {
            Direction way = Direction.values()[random.nextInt(4)];
            int cell = cannon
                    ? cell(alongRow ? row : random.nextInt(ROWS), alongRow ? random.nextInt(COLUMNS) : column)
                    : cell(row + way.down(), column + way.right());
            int sort = random.nextInt(8);
            if (cell >= 0 && cells[cell] == EMPTY) {
                cells[cell] = sort == 0 ? FACE_DOWN : coloured(kind(random), red == (sort == 1));
            }
        }
        if (random.nextInt(4) == 0) {
            // A cannon gets an enemy anywhere. Another piece lies face down, so that revealing may be the only move.
            cells[cannon ? random.nextInt(CELLS) : cell(row, column)] =
                    cannon ? coloured(kind(random), !red) : FACE_DOWN;
        }
        Turn turn = red ? Turn.RED : Turn.BLACK;
        return Optional.of(new State(new String(cells), "", turn, turn)).filter(state -> isSound(board(state)));
    }

    private static char kind(Random random) {
        return DarkRules.WEAKEST_FIRST.charAt(random.nextInt(DarkRules.WEAKEST_FIRST.length()));
    }

    private static char coloured(char kind, boolean red) {
        return red ? kind : Character.toUpperCase(kind);
    }

    /** What each side has left, face up or down. */
    @Override
    public double evaluation(State state) {
        int lead = 0;
        for (char piece : (state.cells + state.unseen).toCharArray()) {
            if (Character.isLetter(piece)) {
                lead += WORTH.get(DarkRules.rank(piece))
                        * (DarkRules.isRed(piece) == (state.first == Turn.RED) ? 1 : -1);
            }
        }
        return Math.tanh(lead / 40.0);
    }

    @Override
    public String code(Action action) {
        if (action.name().equals("reveal")) {
            return "reveal(%s, %s, '%s')"
                    .formatted(
                            action.text(0),
                            action.text(1),
                            action.draws().isEmpty() ? "s" : action.draws().get(0));
        }
        return action.name().equals("board") ? "pieceAt(...)" : Model.super.code(action);
    }

    @Override
    public Tile tile(String cell) {
        int ground = 0xE6C98F;
        int rank = cell.length() == 1 ? DarkRules.rank(cell.charAt(0)) : -1;
        if (rank < 0) {
            return Tile.of(ground, cell.equals("?") ? Tile.Shape.DISC : Tile.Shape.NONE, 0x3F7257);
        }
        boolean red = DarkRules.isRed(cell.charAt(0));
        return Tile.of(ground, Tile.Shape.DISC, red ? 0xC23B2C : 0x2B2B2B)
                .labelled(
                        GLYPHS.charAt(rank + (red ? 0 : WORTH.size())) + " " + cell.toUpperCase(Locale.ROOT)
                                + (rank + 1),
                        0xFFF6E5);
    }

    @Override
    public Optional<Action> move(State state, Gesture gesture) {
        int row = gesture.row();
        int column = gesture.column();
        return gesture.isClick()
                ? Optional.of(Action.of("reveal", row, column)).filter(moves(state)::contains)
                : Optional.of(Action.of("move", row, column, row + gesture.down(), column + gesture.right()));
    }
}
