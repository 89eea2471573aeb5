package arbiter.game.rulebook;

import static java.util.Objects.requireNonNull;

import arbiter.api.Move;
import arbiter.game.Board;
import arbiter.game.Drawing;
import arbiter.game.LegalMove;
import arbiter.game.Pieces;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.game.chesslike.ChessLike;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;

/** The traits of a move. */
public final class MoveTraits {
    /** The eight ways from a square, by name. */
    private static final Map<String, int[]> WAYS = new TreeMap<>(Map.of(
            "up",
            new int[] {0, 1},
            "down",
            new int[] {0, -1},
            "left",
            new int[] {-1, 0},
            "right",
            new int[] {1, 0},
            "up-left",
            new int[] {-1, 1},
            "up-right",
            new int[] {1, 1},
            "down-left",
            new int[] {-1, -1},
            "down-right",
            new int[] {1, -1}));

    private final Scene scene;
    private final Rules rules;
    private final Board board;
    private final Position position;
    private final List<Trait> traits = new ArrayList<>();

    private MoveTraits(Scene scene) {
        this.scene = scene;
        rules = scene.book().rules();
        board = rules.board();
        position = scene.position();
        traits.add(side(scene));
    }

    public static Trait side(Scene scene) {
        return new Trait(
                Trait.Kind.SIDE,
                scene.book().rules().pieces().colour(scene.position().turn()).word());
    }

    public static List<Trait> of(Scene scene, Move move) {
        MoveTraits found = new MoveTraits(scene);
        int from = found.board.cell(move.from());
        int to = found.board.cell(move.to());
        if (from != Board.OFF && to != Board.OFF) {
            found.add(Trait.Kind.PIECE, scene.piece(move).name());
            found.add(Trait.Kind.TO_GROUND, found.ground(to));
            found.edges(to);
            if (from == to) {
                found.lines(move, to);
            } else {
                found.travel(move, from, to);
            }
        }
        return found.traits;
    }

    private void add(Trait.Kind kind, String value) {
        if (!value.isEmpty() && !traits.contains(new Trait(kind, value))) {
            traits.add(new Trait(kind, value));
        }
    }

    private String ground(int cell) {
        return rules instanceof ChessLike game
                ? game.zone(cell, position.turn())
                : board.terrain(cell).map(Drawing.Terrain::name).orElse("");
    }

    private void edges(int cell) {
        add(Trait.Kind.EDGE, board.x(cell) == 0 ? "left" : board.x(cell) == board.width() - 1 ? "right" : "");
        add(Trait.Kind.EDGE, board.y(cell) == 0 ? "bottom" : board.y(cell) == board.height() - 1 ? "top" : "");
    }

    private void travel(Move move, int from, int to) {
        int dx = board.x(to) - board.x(from);
        int dy = board.y(to) - board.y(from);
        Pieces pieces = rules.pieces();
        add(Trait.Kind.FROM_GROUND, ground(from));
        if (traits.stream().anyMatch(trait -> trait.kind() == Trait.Kind.EDGE)) {
            add(Trait.Kind.ONTO_EDGE, "any");
        }
        edges(from);
        add(Trait.Kind.HEADING, dy == 0 ? "sideways" : dy * position.turn().forward() > 0 ? "forwards" : "backwards");
        add(Trait.Kind.DIRECTION, dx == 0 ? "along-file" : dx < 0 ? "left" : "right");
        add(Trait.Kind.DIRECTION, dy == 0 ? "" : dy < 0 ? "down" : "up");
        add(
                Trait.Kind.DIRECTION,
                dx * dy == 0
                        ? ""
                        : Math.abs(dx) == Math.abs(dy) ? "diagonal" : Math.abs(dx) > Math.abs(dy) ? "wide" : "tall");
        List<Integer> between = between(board, from, to);
        add(Trait.Kind.DISTANCE, between.isEmpty() ? "one" : "far");
        for (int cell : between) {
            add(
                    Trait.Kind.OVER,
                    position.isEmpty(cell) ? "" : pieces.owns(position.turn(), position.at(cell)) ? "own" : "enemy");
        }
        add(
                Trait.Kind.CAPTURE,
                position.isEmpty(to) ? "no" : pieces.owns(position.turn(), position.at(to)) ? "own" : "yes");
        pieces.kind(position.at(to)).ifPresent(prey -> {
            add(Trait.Kind.PREY, prey.name());
            add(Trait.Kind.PREY_ALIKE, prey.equals(scene.piece(move)) ? "yes" : "");
        });
        add(Trait.Kind.AGAIN, scene.movesAgain() ? "yes" : "");
        for (Move earlier : scene.moves()) {
            add(
                    Trait.Kind.MOVED,
                    earlier.to().equals(move.from())
                            ? "piece"
                            : earlier.to().equals(move.to()) && !position.isEmpty(to) ? "prey" : "");
        }
    }

    /** The enemies from which a moving piece alone screens its king, or to which a moving king lays itself open. That is too dear for a search to ask of every move. */
    static List<Trait> shielding(Scene scene, Move move, Scene after) {
        List<Trait> found = new ArrayList<>();
        Position position = scene.position();
        if (!(scene.book().rules() instanceof ChessLike game)) {
            return found;
        }
        Board board = game.board();
        int king = position.find(game.king(position.turn()));
        if (king != Board.OFF && king == board.cell(move.from())) {
            if (game.hasCheck()) {
                return found;
            }
            return after.legal().stream()
                    .map(LegalMove::move)
                    .filter(reply -> reply.to().equals(move.to()))
                    .map(reply ->
                            new Trait(Trait.Kind.EXPOSED, after.piece(reply).name()))
                    .distinct()
                    .toList();
        }
        for (int cell = 0; king != Board.OFF && cell < board.size(); cell++) {
            if (!position.isEmpty(cell)
                    && !game.pieces().owns(position.turn(), position.at(cell))
                    && between(board, king, cell).stream()
                            .filter(passed -> !position.isEmpty(passed))
                            .toList()
                            .equals(List.of(board.cell(move.from())))) {
                found.add(new Trait(
                        Trait.Kind.SHIELDS,
                        game.pieces().kind(position.at(cell)).orElseThrow().name()));
            }
        }
        return found;
    }

    /** The cells that a straight move passes. */
    public static List<Integer> between(Board board, int from, int to) {
        int dx = board.x(to) - board.x(from);
        int dy = board.y(to) - board.y(from);
        int parts = Math.max(Math.abs(dx), Math.abs(dy));
        while (parts > 1 && (dx % parts != 0 || dy % parts != 0)) {
            parts--;
        }
        List<Integer> cells = new ArrayList<>();
        for (int i = 1; i < parts; i++) {
            int cell = board.step(from, dx / parts * i, dy / parts * i);
            if (cell != Board.OFF) {
                cells.add(cell);
            }
        }
        return cells;
    }

    /** The ways in which a placement changes pieces; or, if it changes none, in which the mover's own stand longest in a row. */
    private void lines(Move move, int cell) {
        Position after = scene.allows(move) ? rules.after(position, move) : position;
        Map<String, Integer> changed = runs(cell, next -> after.at(next) != position.at(next));
        Map<String, Integer> lines = changed.isEmpty()
                ? runs(cell, next -> rules.pieces().owns(position.turn(), position.at(next)))
                : changed;
        int longest = lines.values().stream().max(Integer::compare).orElse(0);
        lines.forEach((way, length) -> {
            if (!changed.isEmpty() || length == longest) {
                add(Trait.Kind.LINE, way);
                add(Trait.Kind.LINE, way.contains("-") ? "diagonal" : "straight");
                add(Trait.Kind.LINE, length > 1 ? "long" : "");
                int[] step = requireNonNull(WAYS.get(way));
                add(
                        Trait.Kind.LINE,
                        board.step(cell, (length + 2) * step[0], (length + 2) * step[1]) == Board.OFF ? "to-edge" : "");
            }
        });
    }

    private Map<String, Integer> runs(int cell, IntPredicate belongs) {
        Map<String, Integer> runs = new TreeMap<>();
        WAYS.forEach((name, way) -> {
            for (int next = board.step(cell, way[0], way[1]);
                    next != Board.OFF && belongs.test(next);
                    next = board.step(next, way[0], way[1])) {
                runs.merge(name, 1, Integer::sum);
            }
        });
        return runs;
    }
}
