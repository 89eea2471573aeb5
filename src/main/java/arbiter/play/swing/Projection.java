package arbiter.play.swing;

import arbiter.game.Board;
import java.awt.Dimension;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Maps the board's plane to the screen and back, turned and tilted in perspective. In the plane, one unit is the height of a
 * cell and the origin is the board's centre.
 */
final class Projection {
    private static final double MARGIN = 0.95;

    private final Board board;
    private final double turn;
    private final double sine;
    private final double cosine;
    private final double distance;
    private final double scale;
    private final Point2D origin;

    /** @param flipped whether the second side is at the bottom */
    Projection(Board board, Dimension size, boolean flipped, int tiltDegrees) {
        this.board = board;
        turn = flipped ? -1 : 1;
        sine = Math.sin(Math.toRadians(tiltDegrees));
        cosine = Math.cos(Math.toRadians(tiltDegrees));
        Rectangle2D frame = frame();
        distance = 2.2 * frame.getHeight();
        double near = depthScale(frame.getMaxY());
        double top = frame.getMinY() * cosine * depthScale(frame.getMinY());
        double bottom = frame.getMaxY() * cosine * near + edge();
        scale = Math.max(1, 0.97 * Math.min(size.width / (frame.getWidth() * near), size.height / (bottom - top)));
        origin = new Point2D.Double(size.width / 2.0, size.height / 2.0 - scale * (top + bottom) / 2);
    }

    /** The whole board with its border, in the plane. */
    Rectangle2D frame() {
        double margin = board.style() == Board.Style.HEXAGONS ? 1.2 : board.style() == Board.Style.POINTS ? MARGIN : 1;
        Point2D corner = plane(board.width() - 1, 0);
        return new Rectangle2D.Double(
                -corner.getX() - margin,
                -corner.getY() - margin,
                2 * (corner.getX() + margin),
                2 * (corner.getY() + margin));
    }

    /** How much of the board's front edge shows, in cells. */
    double edge() {
        return 0.06 + 0.4 * sine;
    }

    double unit() {
        return scale;
    }

    /** How much flatter than wide something lying on the board looks. */
    double squash() {
        return cosine;
    }

    Point2D plane(double x, double y) {
        boolean hexagons = board.style() == Board.Style.HEXAGONS;
        return new Point2D.Double(
                (x - (board.width() - 1) / 2.0) * (hexagons ? Math.sqrt(0.75) : 1),
                ((board.height() - 1) / 2.0 - y) * (hexagons ? 0.5 : 1));
    }

    Point2D plane(int cell) {
        return plane(board.x(cell), board.y(cell));
    }

    private double depthScale(double towardsViewer) {
        return distance / (distance - towardsViewer * sine);
    }

    /** The size on screen of one cell at a place. */
    double unitAt(Point2D plane) {
        return scale * depthScale(turn * plane.getY());
    }

    Point2D toScreen(Point2D plane) {
        double unit = turn * unitAt(plane);
        return new Point2D.Double(origin.getX() + plane.getX() * unit, origin.getY() + plane.getY() * cosine * unit);
    }

    Point2D toPlane(Point2D screen) {
        double down = (screen.getY() - origin.getY()) / scale;
        // Above the horizon there is no plane; any point far behind the board will do.
        double towardsViewer = down * distance / Math.max(0.1, distance * cosine + down * sine);
        return new Point2D.Double(
                turn * (screen.getX() - origin.getX()) / scale / depthScale(towardsViewer), turn * towardsViewer);
    }

    /** Perspective keeps lines straight, so a shape is mapped corner by corner. */
    Shape toScreen(Shape plane) {
        Path2D mapped = new Path2D.Double();
        double[] at = new double[6];
        for (PathIterator path = plane.getPathIterator(null, 0.003); !path.isDone(); path.next()) {
            int kind = path.currentSegment(at);
            Point2D point = toScreen(new Point2D.Double(at[0], at[1]));
            switch (kind) {
                case PathIterator.SEG_MOVETO -> mapped.moveTo(point.getX(), point.getY());
                case PathIterator.SEG_LINETO -> mapped.lineTo(point.getX(), point.getY());
                default -> mapped.closePath();
            }
        }
        return mapped;
    }

    /** The nearest of some cells to a point on screen, if it is within reach, which is in cells. */
    OptionalInt nearest(Point2D screen, IntStream cells, double reach) {
        Point2D plane = toPlane(screen);
        return cells.boxed().min(Comparator.comparingDouble(cell -> plane(cell).distance(plane))).stream()
                .filter(cell -> plane(cell).distance(plane) <= reach)
                .mapToInt(cell -> cell)
                .findFirst();
    }
}
