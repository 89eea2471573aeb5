package arbiter.games.draughts;

import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.api.Status;
import arbiter.game.Board;
import arbiter.game.Colour;
import arbiter.game.Figures;
import arbiter.game.LegalMove;
import arbiter.game.PieceKind;
import arbiter.game.Pieces;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.game.mistakes.DerivedMistakes;
import arbiter.game.mistakes.HouseRule;
import arbiter.game.mistakes.KnownGame;
import arbiter.io.Message;
import arbiter.io.Watermark;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** English draughts. Each jump is one move, and the position remembers the piece that must jump on. */
public final class Draughts implements Rules {
    static final String WATERMARK = Watermark.TEXT;
    private static final Board BOARD = Board.squares(8, 8);
    private static final PieceKind MAN = new PieceKind("man", "bw");
    private static final PieceKind KING = new PieceKind("king", "BW", 160, "KK", Figures.QUEEN);
    private static final Pieces PIECES = new Pieces(Colour.BLACK, Colour.WHITE, Pieces.Look.DISCS, List.of(MAN, KING));

    /** Other rules, which serve as house rules and as mistakes. */
    enum Change {
        MEN_CAPTURE_BACKWARDS,
        CAPTURE_OPTIONAL,
        SINGLE_JUMPS,
        MEN_SPARE_KINGS,
        KINGS_ONLY_ADVANCE,
        NO_CROWNING,
        JUMPS_OWN_PIECES
    }

    private final Set<Change> changes;

    private Draughts(Set<Change> changes) {
        this.changes = changes;
    }

    public static KnownGame game() {
        return new KnownGame(
                new Draughts(Set.of()),
                all -> {
                    all.vary("draughts-captures-backwards", "man", with(Change.MEN_CAPTURE_BACKWARDS));
                    all.vary("draughts-capture-optional", "man", with(Change.CAPTURE_OPTIONAL));
                    all.vary("draughts-no-crowning", "man", with(Change.NO_CROWNING));
                    all.vary("draughts-jumps-own", "man", with(Change.JUMPS_OWN_PIECES));
                    all.vary("draughts-kings-advance", "king", with(Change.KINGS_ONLY_ADVANCE));
                    DerivedMistakes.addTo(all);
                },
                List.of(
                        new HouseRule("men-capture-backwards", "man", with(Change.MEN_CAPTURE_BACKWARDS)),
                        new HouseRule("capture-optional", "man", with(Change.CAPTURE_OPTIONAL)),
                        new HouseRule("single-jumps", "turn", with(Change.SINGLE_JUMPS)),
                        new HouseRule("men-spare-kings", "man", with(Change.MEN_SPARE_KINGS))));
    }

    private static UnaryOperator<Rules> with(Change change) {
        return rules -> new Draughts(Stream.concat(((Draughts) rules).changes.stream(), Stream.of(change))
                .collect(Collectors.toSet()));
    }

    @Override
    public Board board() {
        return BOARD;
    }

    @Override
    public Pieces pieces() {
        return PIECES;
    }

    @Override
    public Position opening() {
        return Position.of(
                BOARD,
                ".w.w.w.w" + "w.w.w.w." + ".w.w.w.w" + ".".repeat(16) + "b.b.b.b." + ".b.b.b.b" + "b.b.b.b.",
                Side.FIRST);
    }

    private static int jumper(Position position) {
        return position.memory(Integer.class, Board.OFF);
    }

    @Override
    public List<LegalMove> moves(Position position) {
        List<LegalMove> jumps = new ArrayList<>();
        List<LegalMove> steps = new ArrayList<>();
        for (int from = 0; from < BOARD.size(); from++) {
            if (PIECES.owns(position.turn(), position.at(from))
                    && (jumper(position) == Board.OFF || jumper(position) == from)) {
                add(position, from, jumps, steps);
            }
        }
        if (jumps.isEmpty() || (changes.contains(Change.CAPTURE_OPTIONAL) && jumper(position) == Board.OFF)) {
            jumps.addAll(steps);
        }
        return jumps;
    }

    private void add(Position position, int from, List<LegalMove> jumps, List<LegalMove> steps) {
        Side side = position.turn();
        boolean man = MAN.is(position.at(from));
        for (int way = 0; way < 4; way++) {
            int dx = way % 2 * 2 - 1;
            int dy = way < 2 ? side.forward() : -side.forward();
            boolean mayGo = way < 2 || (!man && !changes.contains(Change.KINGS_ONLY_ADVANCE));
            int next = BOARD.step(from, dx, dy);
            int beyond = BOARD.step(from, 2 * dx, 2 * dy);
            if (next != Board.OFF && position.isEmpty(next) && mayGo) {
                steps.add(move(from, next, man && crowns(next, side) ? "crowning" : "step"));
            } else if (beyond != Board.OFF
                    && position.isEmpty(beyond)
                    && mayJump(position, man, next)
                    && (mayGo || (man && changes.contains(Change.MEN_CAPTURE_BACKWARDS)))) {
                jumps.add(move(
                        from,
                        beyond,
                        man && crowns(beyond, side)
                                ? "jump with crowning"
                                : jumper(position) == from ? "further jump" : "jump"));
            }
        }
    }

    private boolean mayJump(Position position, boolean man, int over) {
        char piece = position.at(over);
        return piece != Position.EMPTY
                && (!PIECES.owns(position.turn(), piece) || changes.contains(Change.JUMPS_OWN_PIECES))
                && !(man && KING.is(piece) && changes.contains(Change.MEN_SPARE_KINGS));
    }

    private static LegalMove move(int from, int to, String kind) {
        return new LegalMove(new Move(BOARD.square(from), BOARD.square(to)), kind);
    }

    private static boolean crowns(int cell, Side side) {
        return BOARD.step(cell, 0, side.forward()) == Board.OFF;
    }

    @Override
    public Position after(Position position, Move move) {
        int from = BOARD.cell(move.from());
        int to = BOARD.cell(move.to());
        Side side = position.turn();
        boolean jumped = Math.abs(BOARD.x(to) - BOARD.x(from)) == 2;
        Position next = position.moved(from, to).remembering(null);
        next = jumped ? next.with((from + to) / 2, Position.EMPTY) : next;
        if (MAN.is(position.at(from)) && crowns(to, side) && !changes.contains(Change.NO_CROWNING)) {
            return next.with(to, KING.letter(side));
        }
        List<LegalMove> further = new ArrayList<>();
        if (jumped && !changes.contains(Change.SINGLE_JUMPS)) {
            add(next.with(side), to, further, new ArrayList<>());
        }
        return further.isEmpty() ? next : next.with(side).remembering(to);
    }

    @Override
    public Status status(Position position) {
        return moves(position).isEmpty() ? PIECES.win(position.turn().other()) : PIECES.toMove(position.turn());
    }

    @Override
    public boolean places() {
        return false;
    }

    @Override
    public boolean plausible(Position position) {
        return jumper(position) == Board.OFF && !moves(position).isEmpty();
    }

    @Override
    public Optional<Message> reason(Position position, Move move) {
        if (!refusal(position, move).equals(Optional.of(MoveError.INVALID_MOVE_PATTERN))) {
            return Optional.empty();
        }
        Move offered = moves(position).get(0).move();
        return Optional.of(
                jumper(position) != Board.OFF
                        ? Message.of("reason.jumpOn", offered.from())
                        : with(Change.CAPTURE_OPTIONAL)
                                        .apply(this)
                                        .refusal(position, move)
                                        .isEmpty()
                                ? Message.of("reason.mustCapture", offered)
                                : Message.of(
                                        "reason.pattern",
                                        PIECES.kind(position.at(move.from()))
                                                .orElseThrow()
                                                .title(),
                                        move.from(),
                                        move.to()));
    }
}
