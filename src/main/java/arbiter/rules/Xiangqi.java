package arbiter.rules;

import arbiter.api.Status;
import arbiter.support.Watermark;
import java.util.List;

/** Chinese chess, under the course's rules or the standard ones. Red is lower case and starts at y = 0. */
public final class Xiangqi implements Rules {
    static final String WATERMARK = Watermark.TEXT;
    static final Geometry BOARD = Geometry.rectangle(Geometry.Style.POINTS, 9, 10);
    static final Army ARMY = new Army(
            List.of(
                    new PieceKind('g', "general", "将帅", 20_000, "帥將"),
                    new PieceKind('a', "advisor", "士", 200, "仕士"),
                    new PieceKind('e', "elephant", "象", 200, "相象"),
                    new PieceKind('h', "horse", "马", 420, "傌馬"),
                    new PieceKind('c', "chariot", "车", 950, "俥車"),
                    new PieceKind('n', "cannon", "炮", 450, "炮砲"),
                    new PieceKind('s', "soldier", "兵卒", 100, "兵卒")),
            false,
            Status.RED_TURN,
            Status.RED_WINS);
    static final Position OPENING = Position.of(
            "CHEAGAEHC" + "........." + ".N.....N." + "S.S.S.S.S" + "........." + "........." + "s.s.s.s.s"
                    + ".n.....n." + "........." + "cheagaehc",
            Side.FIRST);

    private final String name;
    private final boolean endsByCapture;

    Xiangqi(String name, boolean endsByCapture) {
        this.name = name;
        this.endsByCapture = endsByCapture;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Geometry geometry() {
        return BOARD;
    }

    @Override
    public Army army() {
        return ARMY;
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
        return new Position(
                position.cellsAfter(Plies.from(ply), Plies.to(ply)),
                position.turn().other(),
                Position.Memory.NONE);
    }

    @Override
    public boolean attacked(Position position, Side side) {
        int general = position.find(ARMY.king(side));
        return general != Geometry.OFF && XiangqiThreats.against(position, general, side);
    }

    @Override
    public boolean endsByCapture() {
        return endsByCapture;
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
}
