package arbiter.games.draughts;

import static arbiter.games.draughts.DraughtsRules.ANY_CAPTURE;
import static arbiter.games.draughts.DraughtsRules.CHAIN;
import static arbiter.games.draughts.DraughtsRules.CHAIN_SAME_PIECE;
import static arbiter.games.draughts.DraughtsRules.CROWNING;
import static arbiter.games.draughts.DraughtsRules.CROWNING_ENDS_TURN;
import static arbiter.games.draughts.DraughtsRules.JUMP;
import static arbiter.games.draughts.DraughtsRules.JUMP_ENEMY;
import static arbiter.games.draughts.DraughtsRules.JUMP_LANDING;
import static arbiter.games.draughts.DraughtsRules.JUMP_REMOVES;
import static arbiter.games.draughts.DraughtsRules.KING_JUMPS_BACK;
import static arbiter.games.draughts.DraughtsRules.KING_STEP;
import static arbiter.games.draughts.DraughtsRules.MAN_JUMPS_FORWARDS;
import static arbiter.games.draughts.DraughtsRules.MAN_NEVER_BACK;
import static arbiter.games.draughts.DraughtsRules.MAN_STEP;
import static arbiter.games.draughts.DraughtsRules.MEN_SPARE_KINGS;
import static arbiter.games.draughts.DraughtsRules.MUST_CAPTURE;
import static arbiter.games.draughts.DraughtsRules.NO_MOVE;
import static arbiter.games.draughts.DraughtsRules.NO_PIECES;

import arbiter.api.Move;
import arbiter.api.Status;
import arbiter.game.Board;
import arbiter.game.Colour;
import arbiter.game.Example;
import arbiter.game.Figures;
import arbiter.game.LegalMove;
import arbiter.game.PieceKind;
import arbiter.game.Pieces;
import arbiter.game.Position;
import arbiter.game.Rule;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.game.mistakes.HouseRule;
import arbiter.game.mistakes.KnownGame;
import arbiter.io.Watermark;
import java.util.ArrayList;
import java.util.List;

/** English draughts. Each jump is one move, and the position remembers the piece that must jump on. */
public final class Draughts implements Rules {
    static final String WATERMARK = Watermark.TEXT;
    private static final Board BOARD = Board.squares(8, 8);
    private static final PieceKind MAN = new PieceKind("man", "bw");
    private static final PieceKind KING = new PieceKind("king", "BW", 160, "KK", Figures.QUEEN);
    private static final Pieces PIECES = new Pieces(Colour.BLACK, Colour.WHITE, Pieces.Look.DISCS, List.of(MAN, KING));

    private Draughts() {}

    public static KnownGame game() {
        return new KnownGame(
                new Draughts(),
                all -> {},
                List.of(
                        HouseRule.switching("men-capture-backwards", "man", MAN_JUMPS_FORWARDS),
                        HouseRule.switching("capture-optional", "man", MUST_CAPTURE),
                        HouseRule.switching("single-jumps", "turn", CHAIN).outdating("chain.*|crowning-ends-turn"),
                        HouseRule.switching("men-spare-kings", "man", MEN_SPARE_KINGS)));
    }

    @Override
    public List<Rule> rules() {
        return DraughtsRules.ALL;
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
        int jumper = CHAIN_SAME_PIECE.on(position) ? jumper(position) : Board.OFF;
        List<LegalMove> jumps = new ArrayList<>();
        List<LegalMove> steps = new ArrayList<>();
        for (int from = 0; from < BOARD.size(); from++) {
            if (PIECES.owns(position.turn(), position.at(from)) && (jumper == Board.OFF || jumper == from)) {
                add(position, from, jumps, steps);
            }
        }
        if (jumps.size() > 1 && !ANY_CAPTURE.on(position)) {
            jumps.subList(1, jumps.size()).clear();
        }
        boolean mayStep = jumper(position) == Board.OFF ? !MUST_CAPTURE.on(position) : !CHAIN_SAME_PIECE.on(position);
        if (mayStep || jumps.stream().noneMatch(jump -> passesPiece(position, jump.move()))) {
            jumps.addAll(steps);
        }
        return jumps;
    }

    private static void add(Position position, int from, List<LegalMove> jumps, List<LegalMove> steps) {
        Side side = position.turn();
        boolean man = MAN.is(position.at(from));
        for (int way = 0; way < 4; way++) {
            int dx = way % 2 * 2 - 1;
            boolean forwards = way < 2;
            int dy = forwards ? side.forward() : -side.forward();
            int next = BOARD.step(from, dx, dy);
            int beyond = BOARD.step(from, 2 * dx, 2 * dy);
            boolean mayStep =
                    man ? (forwards ? MAN_STEP.on(position) : !MAN_NEVER_BACK.on(position)) : KING_STEP.on(position);
            if (next != Board.OFF && position.isEmpty(next) && mayStep) {
                steps.add(move(from, next, man && crowns(next, side) ? "crowning" : "step"));
            }
            boolean mayGoThatWay = forwards || (man ? !MAN_JUMPS_FORWARDS.on(position) : KING_JUMPS_BACK.on(position));
            if (beyond != Board.OFF && mayGoThatWay && mayJump(position, man, next, beyond)) {
                jumps.add(move(
                        from,
                        beyond,
                        man && crowns(beyond, side)
                                ? "jump with crowning"
                                : jumper(position) == from ? "further jump" : "jump"));
            }
        }
    }

    private static boolean mayJump(Position position, boolean man, int over, int to) {
        Side enemy = position.turn().other();
        char prey = position.at(over);
        return JUMP.on(position)
                && (PIECES.owns(enemy, prey) || !JUMP_ENEMY.on(position))
                && (position.isEmpty(to) || (PIECES.owns(enemy, position.at(to)) && !JUMP_LANDING.on(position)))
                && !(man && KING.is(prey) && MEN_SPARE_KINGS.on(position));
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
        next = jumped && JUMP_REMOVES.on(position) ? next.with((from + to) / 2, Position.EMPTY) : next;
        if (MAN.is(position.at(from)) && crowns(to, side) && CROWNING.on(position)) {
            next = next.with(to, KING.letter(side));
            if (CROWNING_ENDS_TURN.on(position)) {
                return next;
            }
        }
        List<LegalMove> further = new ArrayList<>();
        if (jumped && CHAIN.on(position)) {
            add(next.with(side), to, further, new ArrayList<>());
        }
        return further.isEmpty() ? next : next.with(side).remembering(to);
    }

    @Override
    public Status status(Position position) {
        Side mover = position.turn();
        boolean hasPiece =
                position.find(MAN.letter(mover)) != Board.OFF || position.find(KING.letter(mover)) != Board.OFF;
        return moves(position).isEmpty() && (hasPiece ? NO_MOVE : NO_PIECES).on(position)
                ? PIECES.win(mover.other())
                : PIECES.toMove(mover);
    }

    @Override
    public boolean places() {
        return false;
    }

    @Override
    public boolean plausible(Position position) {
        return jumper(position) == Board.OFF && !moves(position).isEmpty();
    }

    private static boolean passesPiece(Position position, Move jump) {
        return !position.isEmpty((BOARD.cell(jump.from()) + BOARD.cell(jump.to())) / 2);
    }

    @Override
    public List<Example> examples() {
        return List.of(
                Example.of(
                        this, "......../....w.w./...b..../......../......../......../......../......../black", "d6f8"),
                Example.of(
                        this, "......../......../...w.w../......../...w..../..b...../.....b../......../black", "c3e5"));
    }
}
