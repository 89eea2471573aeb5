package arbiter.game.search;

import arbiter.api.Move;
import arbiter.api.Square;
import arbiter.api.Status;
import arbiter.game.Board;
import arbiter.game.LegalMove;
import arbiter.game.Pieces;
import arbiter.game.Position;
import arbiter.game.Rule;
import arbiter.game.Rules;
import arbiter.game.Topic;
import arbiter.game.rulebook.CommonRules;
import arbiter.game.rulebook.MoveTraits;
import arbiter.game.rulebook.Point;
import arbiter.game.rulebook.Scene;
import arbiter.game.rulebook.Trait;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The respects in which the cases of a rule should differ, so that a fault which is there only sometimes is met. */
final class Sorts {
    /**
     * One value of one respect.
     *
     * @param worth how much it matters beside the others, when a rule has room for only so many cases
     */
    record Sort(Rule rule, boolean negative, String respect, long value, int worth) {
        // Written out because a search looks up a million of them.
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Sort that
                    && value == that.value
                    && negative == that.negative
                    && respect.equals(that.respect)
                    && rule.equals(that.rule);
        }

        @Override
        public int hashCode() {
            return Long.hashCode(value) * 31 + respect.hashCode();
        }
    }

    static final String SHAPE = "shape";
    static final String PREY = "prey";

    private static final int RARE_GROUND = 12;
    private static final int FEW_PIECES = 4;
    /** Enough moves for a piece to go somewhere and leave again, so that the program and not the board file has to remember. */
    private static final int LONG_LEAD = 3;

    private final Set<Sort> sorts = new LinkedHashSet<>();
    private final Scene scene;
    private final Point point;
    private final Board board;
    private final Position position;
    private final String side;

    private Sorts(Scene scene, Point point) {
        this.scene = scene;
        this.point = point;
        board = scene.book().rules().board();
        position = scene.position();
        side = position.turn().name();
    }

    static Set<Sort> of(Scene scene, Point point, @Nullable Move move) {
        Sorts found = new Sorts(scene, point);
        found.add("side", 20, found.side, point.aspect());
        point.touches().forEach(rule -> found.add("through", 6, rule.id(), found.side));
        if (move != null) {
            found.ofMove(move);
        } else if (!scene.moves().isEmpty()) {
            found.ofLastMove();
        }
        return found.sorts;
    }

    /** A move of a shape that no rule gives its piece. */
    static Set<Sort> ofNearMiss(Scene scene, Point point, Move move) {
        Sorts found = new Sorts(scene, point);
        Board board = found.board;
        int dx = board.x(board.cell(move.to())) - board.x(board.cell(move.from()));
        int dy = board.y(board.cell(move.to())) - board.y(board.cell(move.from()));
        boolean clear = point.trait(Trait.Kind.OVER).isEmpty();
        found.add(SHAPE, 2, found.side, dx, dy, clear);
        found.add(
                "shape of piece",
                Math.max(Math.abs(dx), Math.abs(dy)) <= 2 && dx * dy * (Math.abs(dx) - Math.abs(dy)) == 0 ? 6 : 2,
                found.trait(Trait.Kind.PIECE),
                Math.abs(dx),
                dy * found.position.turn().forward(),
                clear,
                found.trait(Trait.Kind.CAPTURE));
        found.add(
                "shape on ground",
                2,
                found.trait(Trait.Kind.FROM_GROUND),
                found.trait(Trait.Kind.TO_GROUND),
                Math.abs(dx),
                dy * found.position.turn().forward());
        return found.sorts;
    }

    private void add(String respect, int worth, Object... values) {
        long value = 0;
        for (Object part : values) {
            value = value * 1_000_000_007L + part.hashCode();
        }
        sorts.add(new Sort(point.rule(), point.negative(), respect, value, worth));
    }

    private String trait(Trait.Kind kind) {
        return point.trait(kind).orElse("");
    }

    private void ofMove(Move move) {
        int from = board.cell(move.from());
        int to = board.cell(move.to());
        if (from == Board.OFF || to == Board.OFF) {
            Square outside = from == Board.OFF ? move.from() : move.to();
            Square first = board.square(0);
            add(
                    "outside",
                    8,
                    from == Board.OFF,
                    outside.file() < 'a',
                    outside.rank() < 1,
                    outside.rank() > first.rank());
            add("piece", 2, position.at(move.from()));
            return;
        }
        add("piece", 6, trait(Trait.Kind.PIECE), move.promotion(), position.isEmpty(from), from == to);
        add("piece of side", 2, trait(Trait.Kind.PIECE), side);
        add("ground", 5, trait(Trait.Kind.FROM_GROUND), trait(Trait.Kind.TO_GROUND), trait(Trait.Kind.CAPTURE), side);
        if (point.aspect() != Point.Aspect.ANSWER) {
            add("kind of move", 12, scene.label(move), side);
        }
        if (point.aspect() == Point.Aspect.END
                && !point.negative()
                && point.bystanders().isEmpty()) {
            ofWhatIsLeft(scene.then(move));
        }
        if (point.negative() && point.aspect() == Point.Aspect.ANSWER) {
            ofEdges("allowed", scene.legal());
            ofAttack(move);
        } else if (point.rule().equals(CommonRules.GOES_ON) || point.rule().equals(CommonRules.TURN_PASSES)) {
            ofEdges("answering", scene.then(move).legal());
        } else if (point.aspect() == Point.Aspect.ANSWER && isPinned(from)) {
            add("pinned", 8, trait(Trait.Kind.CAPTURE));
        }
        if (point.aspect() == Point.Aspect.ANSWER && !point.negative() && !position.isEmpty(to)) {
            ofOverruling(move);
        }
        add("file", 2, board.x(to));
        add("rank", 2, board.y(to));
        for (Trait trait : point.traits()) {
            if (trait.kind() == Trait.Kind.MOVED
                    || trait.kind() == Trait.Kind.LOADED_STATE
                    || trait.kind() == Trait.Kind.EDGE) {
                add("trait", 4, trait.kind().ordinal(), trait.value());
            }
        }
        add("from the file", 8, point.traits().contains(Trait.LOADED_STATE), side);
        if (from == to) {
            ofPlacement(to);
        } else {
            ofTravel(from, to);
        }
    }

    /** A rule that lifts several others, as a trap does those of strength, may be asked after one of them. */
    private void ofOverruling(Move move) {
        if (point.restsOn().contains(point.rule())
                && !point.rule().equals(scene.book().pattern(scene.piece(move)))) {
            Position without = position.switching(point.rule());
            for (Rule other : scene.book().named()) {
                if (!other.equals(point.rule())
                        && scene.book()
                                .rules()
                                .refusal(without.switching(other), move)
                                .isEmpty()) {
                    add("overrules", 20, other.id());
                }
            }
        }
    }

    /** A draw among a few pieces may turn on just which they are. */
    private void ofWhatIsLeft(Scene end) {
        char[] left = end.position()
                .letters()
                .replace(String.valueOf(Position.EMPTY), "")
                .toCharArray();
        if (end.status() == Status.DRAW && left.length <= FEW_PIECES) {
            Arrays.sort(left);
            add("left", 8, new String(left));
        }
    }

    /** Where an answer depends on moves that all start on one edge, a program that overlooks that edge gives another. */
    private void ofEdges(String role, List<LegalMove> moves) {
        for (int[] way : new int[][] {{0, 1}, {0, -1}, {1, 0}, {-1, 0}}) {
            if (moves.stream()
                    .map(legal -> board.cell(legal.move().from()))
                    .allMatch(cell -> cell != Board.OFF && board.step(cell, way[0], way[1]) == Board.OFF)) {
                add("all moves from an edge", 10, role, way[0], way[1]);
            }
        }
    }

    /** A piece that shields its king may still move, if it goes on shielding it. */
    private boolean isPinned(int cell) {
        Rules rules = scene.book().rules();
        return rules.hasCheck()
                && rules.checked(position.with(cell, Position.EMPTY)).isPresent()
                && rules.checked(position).isEmpty();
    }

    /** The moves by which the side to move is in check. */
    private List<LegalMove> checks(Position checked) {
        Rules rules = scene.book().rules();
        Optional<Square> king = rules.checked(checked);
        return rules.moves(checked.with(checked.turn().other())).stream()
                .filter(reply -> king.equals(Optional.of(reply.move().to())))
                .toList();
    }

    /** A check need not come from the piece that has just moved. */
    private void ofLastMove() {
        Square moved = scene.moves().get(scene.moves().size() - 1).to();
        if (!point.negative()) {
            add(
                    "checked by the last move",
                    12,
                    checks(position).stream()
                            .anyMatch(check -> check.move().from().equals(moved)));
        }
    }

    /** The piece that would give check after a move: where it stands, and how it strikes. */
    private void ofAttack(Move move) {
        Rules rules = scene.book().rules();
        if (point.rule().topic().equals(Topic.CHECK)) {
            Position next = rules.after(position, move);
            List<LegalMove> attacks = checks(next.with(position.turn()));
            if (attacks.size() == 1) {
                ofEdges("attacking", attacks);
                int from = board.cell(attacks.get(0).move().from());
                int to = board.cell(attacks.get(0).move().to());
                add(
                        "way of attack",
                        8,
                        Integer.signum(board.x(to) - board.x(from)),
                        Integer.signum(board.y(to) - board.y(from)));
                add(
                        "over the square left",
                        10,
                        MoveTraits.between(board, from, to).contains(board.cell(move.from())),
                        board.cell(move.to()) == to);
            }
        }
    }

    private void ofTravel(int from, int to) {
        int dx = board.x(to) - board.x(from);
        int dy = board.y(to) - board.y(from);
        List<Integer> between = MoveTraits.between(board, from, to);
        int way = 100 * (dx / (between.size() + 1)) + dy / (between.size() + 1);
        add("way", 6, way, trait(Trait.Kind.CAPTURE));
        add("way of side", 4, way, side);
        if (!point.traits().contains(Trait.LOADED_STATE)
                && !scene.moves().isEmpty()
                && !scene.remembering().isEmpty()) {
            add("remembered", 8, way, side, trait(Trait.Kind.MOVED));
            add("long remembered", 20, scene.moves().size() >= LONG_LEAD, trait(Trait.Kind.MOVED));
            returnedPiece().ifPresent(piece -> add("returned", 12, piece, way));
        }
        add("far onto a piece", 8, between.isEmpty(), trait(Trait.Kind.CAPTURE), trait(Trait.Kind.OVER));
        add("way of piece", 2, trait(Trait.Kind.HEADING), trait(Trait.Kind.PIECE));
        add("distance", 3, between.size());
        add("right across", 10, between.size() + 2 >= Math.min(board.width(), board.height()), dx == 0, dy == 0);
        add("from file", 1, board.x(from));
        add("from rank", 3, board.y(from), side);
        add(PREY, 5, trait(Trait.Kind.PIECE), trait(Trait.Kind.PREY));
        if (!position.isEmpty(to) && !trait(Trait.Kind.FROM_GROUND).equals(trait(Trait.Kind.TO_GROUND))) {
            add(
                    "prey on other ground",
                    6,
                    trait(Trait.Kind.PREY),
                    trait(Trait.Kind.FROM_GROUND),
                    trait(Trait.Kind.TO_GROUND));
        }
        for (int cell : List.of(from, to)) {
            if (isRare(cell)) {
                add("cell", 5, cell, cell == to);
            }
        }
        long blockers = between.stream().filter(cell -> !position.isEmpty(cell)).count();
        // Of two pieces in the way, a program need only see one.
        for (int i = 0; blockers == 1 && i < between.size(); i++) {
            if (!position.isEmpty(between.get(i))) {
                add("blocker", 4, way, i == 0, i == between.size() - 1);
                add("blocker's side", 5, side, scene.book().rules().pieces().owner(position.at(between.get(i))));
            }
        }
        add("blockers", 5, Math.min(blockers, 3));
        // A piece beside a jump must block it, or must not, by where it stands.
        for (int x = 0; between.isEmpty() && Math.abs(dx * dy) <= 2 && x <= Math.abs(dx); x++) {
            for (int y = 0; y <= Math.abs(dy); y++) {
                int cell = board.step(from, x * Integer.signum(dx), y * Integer.signum(dy));
                if (cell != Board.OFF && cell != from && cell != to && !position.isEmpty(cell)) {
                    add(
                            "beside",
                            4,
                            Math.abs(dx),
                            x,
                            y,
                            scene.book().rules().pieces().owns(position.turn(), position.at(cell)));
                }
            }
        }
    }

    /** The piece of the side to move that has gone away and come back, which the board cannot show. */
    private Optional<String> returnedPiece() {
        List<Move> lead = scene.moves();
        return lead.stream()
                .filter(move -> !move.from().equals(move.to())
                        && lead.subList(lead.indexOf(move), lead.size()).contains(new Move(move.to(), move.from()))
                        && scene.book().rules().pieces().owns(position.turn(), position.at(move.from())))
                .map(move -> position.at(move.from()) + " " + move.from())
                .findFirst();
    }

    private boolean isRare(int cell) {
        return board.terrain(cell)
                .filter(ground -> !ground.name().isEmpty()
                        && Collections.frequency(board.drawing().terrain().values(), ground) <= RARE_GROUND)
                .isPresent();
    }

    private void ofPlacement(int cell) {
        Pieces pieces = scene.book().rules().pieces();
        List<String> lines = point.traits().stream()
                .filter(trait -> trait.kind() == Trait.Kind.LINE)
                .map(Trait::value)
                .toList();
        add("lines", lines.size() <= 4 ? 4 : 1, lines.size() <= 4 ? lines : lines.size());
        add("taken", 6, position.at(cell), side);
        add(
                "corner",
                3,
                point.traits().stream()
                        .filter(trait -> trait.kind() == Trait.Kind.EDGE)
                        .toList());
        int lead = 0;
        for (char letter : position.letters().toCharArray()) {
            lead += letter == Position.EMPTY ? 0 : pieces.owns(position.turn(), letter) ? 1 : -1;
        }
        add("lead", 3, side, Integer.signum(lead), Math.abs(lead) > 8, position.count(Position.EMPTY) == 1);
        for (int way = 0; way < 9; way++) {
            int dx = way / 3 - 1;
            int dy = way % 3 - 1;
            int next = board.step(cell, dx, dy);
            char first = next == Board.OFF || way == 4 ? Position.EMPTY : position.at(next);
            int length = 0;
            while (first != Position.EMPTY && next != Board.OFF && position.at(next) == first) {
                length++;
                next = board.step(next, dx, dy);
            }
            if (length > 0) {
                String end = next == Board.OFF ? "edge" : position.isEmpty(next) ? "open" : "closed";
                add("run", 1, way, pieces.owns(position.turn(), first), end);
                add("length", 2, length, pieces.owns(position.turn(), first), end);
            }
        }
    }
}
