package arbiter.game.search;

import arbiter.api.Move;
import arbiter.game.Board;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.game.rulebook.Rulebook;
import arbiter.game.sample.Turn;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** What play has shown a board can hold: where each piece stands, how many there are, and the shapes of moves. */
final class Habitat {
    /** Files across, and ranks towards the opponent. */
    record Shape(int across, int along) {}

    private final Rules rules;
    private final Map<Character, BitSet> cells = new TreeMap<>();
    private final Map<Character, Integer> most = new HashMap<>();
    private final Set<Shape> shapes = new LinkedHashSet<>();
    private boolean captures;
    private boolean places;

    Habitat(Rules rules, List<Turn> turns) {
        this.rules = rules;
        for (int i = 0; i < 25; i++) {
            shapes.add(new Shape(i / 5 - 2, i % 5 - 2));
        }
        for (int i = 0; i < 9; i++) {
            shapes.add(new Shape(3 * (i / 3 - 1), 3 * (i % 3 - 1)));
        }
        shapes.remove(new Shape(0, 0));
        Position opening = rules.opening();
        for (int cell = 0; cell < rules.board().size(); cell++) {
            note(opening, cell);
        }
        for (Turn turn : turns) {
            places |= turn.move().from().equals(turn.move().to());
            captures |= turn.after().count(Position.EMPTY) > turn.before().count(Position.EMPTY);
            if (!turn.ends()) {
                learn(turn.before(), turn.move(), turn.after());
            }
        }
    }

    /** A legal move after which the game goes on. */
    void learn(Position before, Move move, Position after) {
        Board board = rules.board();
        int from = board.cell(move.from());
        int to = board.cell(move.to());
        if (from != Board.OFF && to != Board.OFF) {
            note(after, to);
            Shape shape = new Shape(
                    board.x(to) - board.x(from),
                    (board.y(to) - board.y(from)) * before.turn().forward());
            if (from != to
                    && Math.abs(shape.across()) + Math.abs(shape.along())
                            <= (board.style() == Board.Style.HEXAGONS ? 6 : 4)) {
                shapes.add(shape);
            }
        }
    }

    private void note(Position position, int cell) {
        char piece = position.at(cell);
        if (piece != Position.EMPTY) {
            cells.computeIfAbsent(piece, any -> new BitSet()).set(cell);
            most.merge(piece, position.count(piece), Math::max);
        }
    }

    /** Where pieces are placed, a made-up board could be one that no game leads to, such as a disc in mid-air. */
    boolean allowsEdits() {
        return !places;
    }

    /** Where nothing is ever taken, the rules may not say what a board with fewer pieces means. */
    boolean allowsFewerPieces() {
        return captures && !places;
    }

    Set<Shape> shapes() {
        return shapes;
    }

    List<Character> letters() {
        return List.copyOf(cells.keySet());
    }

    boolean canStand(char piece, int cell) {
        BitSet seen = cells.get(piece);
        return seen != null && seen.get(cell);
    }

    /** Whether every piece stands where such a piece has been seen, and there are no more of it than have been. */
    boolean holds(Position position) {
        for (int cell = 0; cell < rules.board().size(); cell++) {
            char piece = position.at(cell);
            if (piece != Position.EMPTY
                    && (!canStand(piece, cell) || position.count(piece) > most.getOrDefault(piece, 0))) {
                return false;
            }
        }
        return true;
    }

    /** The position as its board file gives it back, if that is fair to load and the game goes on, whoever is to move. */
    Optional<Position> loaded(Position position) {
        return Rulebook.reloaded(rules, position)
                .filter(read -> rules.plausible(read)
                        && goesOn(read)
                        && (places || goesOn(read.with(read.turn().other()))));
    }

    private boolean goesOn(Position position) {
        return rules.status(position) == rules.pieces().toMove(position.turn());
    }

    /** As {@link #loaded}, and only if the file loses nothing that the moves depend on. */
    Optional<Position> loadedWhole(Position position) {
        return loaded(position)
                .filter(read -> read.equals(position) || rules.moves(read).equals(rules.moves(position)));
    }
}
