package arbiter.games.xiangqi;

import static arbiter.games.xiangqi.XiangqiRules.CHECKMATE;
import static arbiter.games.xiangqi.XiangqiRules.GENERAL_TAKEN;
import static arbiter.games.xiangqi.XiangqiRules.NO_CHECK_RULE;
import static arbiter.games.xiangqi.XiangqiRules.SELF_CHECK;
import static arbiter.games.xiangqi.XiangqiRules.STALEMATE;

import arbiter.api.Move;
import arbiter.game.Board;
import arbiter.game.Colour;
import arbiter.game.Example;
import arbiter.game.Figures;
import arbiter.game.FileFormat;
import arbiter.game.Notation;
import arbiter.game.PieceKind;
import arbiter.game.Pieces;
import arbiter.game.Position;
import arbiter.game.Rule;
import arbiter.game.Side;
import arbiter.game.chesslike.ChessLike;
import arbiter.game.chesslike.Plies;
import arbiter.game.mistakes.HouseRule;
import arbiter.game.mistakes.KnownGame;
import arbiter.io.Watermark;
import java.util.List;
import java.util.stream.Stream;

/** Chinese chess, under the course's rules or the standard ones. Red is lower case and starts at y = 0. */
public final class Xiangqi implements ChessLike {
    static final String WATERMARK = Watermark.TEXT;
    static final Board BOARD = Board.points(9, 10).with(XiangqiDrawing.create());
    static final Pieces PIECES = new Pieces(
            Colour.RED,
            Colour.BLACK,
            Pieces.Look.TILES,
            List.of(
                    new PieceKind("general", "gG", 20_000, "帥將", Figures.KING),
                    new PieceKind("advisor", "aA", 200, "仕士", Figures.SHIELD),
                    new PieceKind("elephant", "eE", 200, "相象", Figures.ELEPHANT),
                    new PieceKind("horse", "hH", 420, "傌馬", Figures.KNIGHT),
                    new PieceKind("chariot", "cC", 950, "俥車", Figures.ROOK),
                    new PieceKind("cannon", "nN", 450, "炮砲", Figures.CANNON),
                    new PieceKind("soldier", "sS", 100, "兵卒", Figures.PAWN)));
    static final Position OPENING = Position.of(
            BOARD,
            "CHEAGAEHC" + "........." + ".N.....N." + "S.S.S.S.S" + "........." + "........." + "s.s.s.s.s"
                    + ".n.....n." + "........." + "cheagaehc",
            Side.FIRST);

    private final String name;
    private final boolean endsByCapture;

    public static KnownGame game(String name, boolean endsByCapture) {
        return new KnownGame(
                new Xiangqi(name, endsByCapture),
                all -> {
                    CourseFileMistakes.addTo(all, all.rules());
                    if (endsByCapture) {
                        CourseEndingMistakes.addTo(all);
                    }
                },
                Stream.concat(
                                XiangqiHouseRules.all().stream(),
                                Stream.of(HouseRule.drawingAStalemate("stalemate-draws")
                                                .outdating("stalemate.*"))
                                        .filter(any -> !endsByCapture))
                        .toList());
    }

    private Xiangqi(String name, boolean endsByCapture) {
        this.name = name;
        this.endsByCapture = endsByCapture;
    }

    @Override
    public String name() {
        return name;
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
    public FileFormat files() {
        return new CourseFiles();
    }

    @Override
    public Position opening() {
        return OPENING;
    }

    @Override
    public void reach(Position position, int from, Plies out) {
        new XiangqiMoves(position, from, out).addAll();
    }

    @Override
    public Position after(Position position, int ply) {
        return position.moved(Plies.from(ply), Plies.to(ply));
    }

    @Override
    public boolean attacked(Position position, Side side) {
        int general = position.find(king(side));
        return general != Board.OFF
                && (position.isSwitched()
                        ? patterns(position.with(side.other())).reaches(general)
                        : XiangqiThreats.against(position, general, side));
    }

    @Override
    public boolean endsByCapture() {
        return endsByCapture;
    }

    @Override
    public boolean ordersErrors() {
        return false;
    }

    @Override
    public boolean stalemateLoses() {
        return true;
    }

    @Override
    public boolean drawn(List<Position> history) {
        return false;
    }

    @Override
    public boolean plausible(Position position) {
        return XiangqiPlacement.reachable(position)
                && (endsByCapture || !attacked(position, position.turn().other()));
    }

    @Override
    public double placement(PieceKind kind, double advance, double across, double central) {
        return switch (kind.letter(Side.FIRST)) {
            case 's' -> advance < 0.5 ? 30 * advance : advance == 1 ? 30 : 70 + 50 * advance + 50 * (1 - across);
            case 'h' -> 45 * Math.min(advance, 0.8) + 45 * central - (advance == 0 ? 15 : 0);
            case 'c' -> 25 * Math.min(advance, 0.4) + 25 * (1 - across) + (advance == 0 ? 0 : 12);
            case 'n' -> across == 0 ? 25 : 10 * (1 - across);
            case 'g' -> -60 * advance;
            default -> 12 * (1 - across);
        };
    }

    @Override
    public String moveName(Position before, Move move, Notation notation) {
        return notation == Notation.COORDINATES
                        || PIECES.kind(before.at(move.from())).isEmpty()
                ? move.from() + (before.at(move.to()) == Position.EMPTY ? "–" : "×") + move.to()
                : new XiangqiNotation(notation).of(before, BOARD.cell(move.from()), BOARD.cell(move.to()));
    }

    /** How many steps a point lies from the side's back row. */
    public static int advance(int cell, Side side) {
        return side == Side.FIRST ? BOARD.y(cell) : 9 - BOARD.y(cell);
    }

    public static boolean acrossRiver(int cell, Side side) {
        return advance(cell, side) >= 5;
    }

    public static boolean inPalace(int cell, Side side) {
        return advance(cell, side) <= 2 && BOARD.x(cell) >= 3 && BOARD.x(cell) <= 5;
    }

    @Override
    public String zone(int cell, Side side) {
        return inPalace(cell, side) ? "palace" : acrossRiver(cell, side) ? "far-bank" : "own-bank";
    }

    @Override
    public List<Rule> rules() {
        return Stream.concat(
                        XiangqiRules.OF_PIECES.stream(),
                        (endsByCapture ? XiangqiRules.OF_THE_COURSE : XiangqiRules.OF_THE_STANDARD_GAME).stream())
                .toList();
    }

    @Override
    public List<Example> examples() {
        return endsByCapture
                ? List.of(
                        Example.of(OPENING, "b3e3 a7a6 e3e7 a6a5 e4e5 e10e9 e7a7 e9e8 e5e6 a5a4 e6d6 e8e1"),
                        Example.of(OPENING, "b3e3 b8e8 e3e7 e8e4 e7e10"))
                : List.of(Example.of(OPENING, "b3e3 h8e8 h3h5 e8e4 e3e7 a7a6 h5e5"));
    }

    @Override
    public Rule checkRule() {
        return endsByCapture ? NO_CHECK_RULE : SELF_CHECK;
    }

    @Override
    public Rule endingRule(boolean inCheck) {
        return endsByCapture ? GENERAL_TAKEN : inCheck ? CHECKMATE : STALEMATE;
    }

    @Override
    public String family() {
        return "xiangqi";
    }
}
