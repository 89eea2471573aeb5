package arbiter.play.swing;

import arbiter.game.model.Direction;
import arbiter.game.model.Gesture;
import arbiter.game.model.Grid;
import arbiter.game.model.Model;
import arbiter.game.model.Moment;
import arbiter.game.model.Tile;
import arbiter.report.Style;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.Timer;

/** Draws a model's board, slides its pieces, and reports clicks and drags. */
final class GridView extends JComponent {
    private static final long serialVersionUID = 1;
    private static final int SLIDE_MILLIS = 120;
    private static final int LARGEST_CELL = 150;
    private static final Color FRAME = new Color(0x5B4632);

    private record Piece(Tile tile, int row, int column) {}

    private final transient Model<?> model;
    private final Timer frames = new Timer(15, event -> repaint());
    private transient Grid board;
    private transient List<Integer> goal;
    private transient List<Integer> marked = List.of();
    private transient Map<Piece, Piece> origins = Map.of();
    private transient List<Piece> fresh = List.of();
    private long movedAt;

    GridView(Moment<?> first) {
        model = first.model();
        board = first.board();
        goal = first.goal();
    }

    /** A press and its release make one gesture, in whole cells. */
    void onGesture(Consumer<Gesture> listener) {
        addMouseListener(new MouseAdapter() {
            private int row;
            private int column;

            @Override
            public void mousePressed(MouseEvent event) {
                row = rowAt(event);
                column = columnAt(event);
            }

            @Override
            public void mouseReleased(MouseEvent event) {
                if (!board.at(row, column).isEmpty()) {
                    listener.accept(new Gesture(row, column, rowAt(event) - row, columnAt(event) - column));
                }
            }
        });
    }

    private double side() {
        return Math.min(
                LARGEST_CELL, Math.min(getWidth() / (board.columns() + 0.3), getHeight() / (board.rows() + 0.3)));
    }

    /** The middle of a cell, on the component. */
    Point2D centre(double row, double column) {
        return new Point2D.Double(
                getWidth() / 2.0 + (column + 0.5 - board.columns() / 2.0) * side(),
                getHeight() / 2.0 + (row + 0.5 - board.rows() / 2.0) * side());
    }

    private int rowAt(MouseEvent event) {
        return (int) Math.round((event.getY() - centre(0, 0).getY()) / side());
    }

    private int columnAt(MouseEvent event) {
        return (int) Math.round((event.getX() - centre(0, 0).getX()) / side());
    }

    void mark(List<Integer> cells) {
        marked = cells;
        repaint();
    }

    /** Each piece that is new slides from the likest one in its line that has gone, or else grows in its place. */
    void show(Moment<?> now) {
        List<Piece> gone = pieces(board);
        List<Piece> come = pieces(now.board());
        come.removeIf(gone::remove);
        origins = new HashMap<>();
        Optional<Direction> way = Stream.of(Direction.values())
                .filter(one -> now.made().arguments().contains(one.name()))
                .findFirst();
        for (Piece piece :
                now.earlier().isEmpty() && !now.made().name().equals(Moment.UNDO) ? List.<Piece>of() : come) {
            gone.stream()
                    .filter(old -> couldBecome(old, piece, way))
                    .min(Comparator.comparing((Piece old) -> old.tile.colour() != piece.tile.colour())
                            .thenComparingInt(
                                    old -> Math.abs(old.row - piece.row) + Math.abs(old.column - piece.column)))
                    .ifPresent(old -> {
                        origins.put(piece, old);
                        gone.remove(old);
                    });
        }
        fresh = come;
        board = now.board();
        goal = now.goal();
        movedAt = System.nanoTime();
        frames.start();
    }

    private static boolean couldBecome(Piece old, Piece piece, Optional<Direction> way) {
        int down = Integer.signum(piece.row - old.row);
        int right = Integer.signum(piece.column - old.column);
        return old.tile.shape() == piece.tile.shape()
                && old.tile.rows() == piece.tile.rows()
                && old.tile.columns() == piece.tile.columns()
                && way.map(one -> one.down() == down && one.right() == right).orElse((down == 0) != (right == 0));
    }

    /** A large piece counts once, at its top left cell. */
    private List<Piece> pieces(Grid grid) {
        List<Piece> pieces = new ArrayList<>();
        for (int cell = 0; cell < grid.cells().size(); cell++) {
            Tile tile = model.tile(grid.cells().get(cell));
            int row = cell / grid.columns();
            int column = cell % grid.columns();
            if ((tile.shape() == Tile.Shape.BLOCK || tile.shape() == Tile.Shape.DISC)
                    && pieces.stream().noneMatch(piece -> covers(piece, row, column))) {
                pieces.add(new Piece(tile, row, column));
            }
        }
        return pieces;
    }

    private static boolean covers(Piece piece, int row, int column) {
        return row >= piece.row
                && row < piece.row + piece.tile.rows()
                && column >= piece.column
                && column < piece.column + piece.tile.columns();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        double done = Math.min(1, (System.nanoTime() - movedAt) / 1e6 / SLIDE_MILLIS);
        if (done == 1) {
            frames.stop();
        }
        Graphics2D g = BoardView.smooth(graphics);
        g.translate(centre(-0.5, -0.5).getX(), centre(-0.5, -0.5).getY());
        g.scale(side(), side());
        fill(
                g,
                FRAME,
                new RoundRectangle2D.Double(-0.12, -0.12, board.columns() + 0.24, board.rows() + 0.24, 0.3, 0.3));
        for (int cell = 0; cell < board.cells().size(); cell++) {
            paintGround(
                    g,
                    model.tile(board.cells().get(cell)),
                    cell % board.columns(),
                    cell / board.columns(),
                    goal.contains(cell));
        }
        List<Piece> pieces = pieces(board);
        for (Piece piece : pieces) {
            Piece from = origins.getOrDefault(piece, piece);
            paintPiece(
                    g,
                    piece.tile,
                    from.column + (piece.column - from.column) * done,
                    from.row + (piece.row - from.row) * done,
                    fresh.contains(piece) && !origins.containsKey(piece) ? 0.5 + done / 2 : 1);
        }
        paintFrames(g, pieces);
        g.dispose();
    }

    private void paintFrames(Graphics2D g, List<Piece> pieces) {
        g.setColor(new Color(0xFFE08A));
        g.setStroke(
                new BasicStroke(0.04f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {0.12f, 0.08f}, 0));
        java.awt.geom.Area place = new java.awt.geom.Area();
        goal.forEach(cell -> place.add(new java.awt.geom.Area(
                new Rectangle2D.Double(cell % board.columns(), Math.floorDiv(cell, board.columns()), 1, 1))));
        g.draw(place);
        g.setColor(new Color(0x1FA2FF));
        g.setStroke(new BasicStroke(0.06f));
        for (int cell : marked) {
            int row = cell / board.columns();
            int column = cell % board.columns();
            Piece at = pieces.stream()
                    .filter(piece -> covers(piece, row, column))
                    .findFirst()
                    .orElse(new Piece(Tile.plain(""), row, column));
            g.draw(new RoundRectangle2D.Double(
                    at.column + 0.04, at.row + 0.04, at.tile.columns() - 0.08, at.tile.rows() - 0.08, 0.2, 0.2));
        }
    }

    private static void paintGround(Graphics2D g, Tile tile, int x, int y, boolean isGoal) {
        Color ground = new Color(tile.ground());
        fill(
                g,
                isGoal ? ground.brighter() : ground,
                new RoundRectangle2D.Double(x + 0.015, y + 0.015, 0.97, 0.97, 0.08, 0.08));
        Color colour = new Color(tile.colour());
        if (tile.shape() == Tile.Shape.WALL) {
            fill(g, colour.darker(), new Rectangle2D.Double(x, y, 1, 1));
            fill(g, colour, new Rectangle2D.Double(x + 0.02, y + 0.02, 0.96, 0.46));
            fill(g, colour, new Rectangle2D.Double(x, y + 0.52, 0.48, 0.46));
            fill(g, colour, new Rectangle2D.Double(x + 0.52, y + 0.52, 0.48, 0.46));
        } else if (tile.shape() == Tile.Shape.SPOT) {
            fill(g, colour, new Ellipse2D.Double(x + 0.36, y + 0.36, 0.28, 0.28));
        }
    }

    private static void paintPiece(Graphics2D g, Tile tile, double x, double y, double grown) {
        boolean disc = tile.shape() == Tile.Shape.DISC;
        double width = (tile.columns() - (disc ? 0.18 : 0.12)) * grown;
        double height = (tile.rows() - (disc ? 0.18 : 0.12)) * grown;
        Point2D middle = new Point2D.Double(x + tile.columns() / 2.0, y + tile.rows() / 2.0 - 0.015);
        double round = disc ? Math.min(width, height) : 0.18;
        Color colour = new Color(tile.colour());
        for (double drop : new double[] {0.04, 0}) {
            fill(
                    g,
                    drop > 0 ? colour.darker() : colour,
                    new RoundRectangle2D.Double(
                            middle.getX() - width / 2, middle.getY() - height / 2 + drop, width, height, round, round));
        }
        List<String> words = new ArrayList<>(List.of(tile.label().split(" ", 2)));
        if (words.size() > 1
                && !Lettering.hasChinese()
                && Style.columns(words.get(0)) > words.get(0).length()) {
            words.remove(0);
        }
        double size = Math.min(0.55, 1.15 / Math.max(1, words.get(0).length())) * Math.min(width, height);
        for (int i = 0; i < words.size(); i++) {
            double below = words.size() == 1 ? 0 : i == 0 ? -0.08 : 0.26;
            double high = i == 0 ? size : 0.16;
            fill(
                    g,
                    new Color(tile.ink()),
                    Lettering.at(
                            Lettering.of(words.get(i)),
                            new Point2D.Double(middle.getX(), middle.getY() + below),
                            high,
                            high));
        }
    }

    private static void fill(Graphics2D g, Color colour, Shape shape) {
        g.setColor(colour);
        g.fill(shape);
    }
}
