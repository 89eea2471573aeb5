package arbiter.gui;

import arbiter.rules.Geometry;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.stream.IntStream;

/** Draws an empty board through a projection. */
record BoardPainter(Geometry board, Projection view, boolean dark) {
    private static final int[] SHADES = {0xF3E0B8, 0xDDB985, 0xB98A58};

    private Color tone(int rgb) {
        Color colour = new Color(rgb);
        return dark
                ? new Color((int) (colour.getRed() * 0.8), (int) (colour.getGreen() * 0.78), (int)
                        (colour.getBlue() * 0.76))
                : colour;
    }

    void paint(Graphics2D g, boolean characters) {
        Rectangle2D frame = view.frame();
        Shape top = view.toScreen(
                new RoundRectangle2D.Double(frame.getX(), frame.getY(), frame.getWidth(), frame.getHeight(), 0.4, 0.4));
        g.setColor(tone(0x5E3D1E));
        for (double down = view.edge() * view.unit(); down > 0; down--) {
            g.fill(AffineTransform.getTranslateInstance(0, down).createTransformedShape(top));
        }
        boolean points = board.style() == Geometry.Style.POINTS;
        Rectangle bounds = top.getBounds();
        g.setPaint(new GradientPaint(
                bounds.x,
                bounds.y,
                tone(points ? 0xEDCF94 : 0x86603A),
                (float) bounds.getMaxX(),
                (float) bounds.getMaxY(),
                tone(points ? 0xDBB06C : 0x6F4C2A)));
        g.fill(top);
        if (points) {
            lines(g, characters);
        } else {
            for (int cell = 0; cell < board.size(); cell++) {
                g.setColor(tone(SHADES[board.shade(cell)]));
                g.setStroke(new BasicStroke(0.7f));
                Shape outline = outline(cell);
                g.fill(outline);
                g.draw(outline);
            }
        }
        g.setColor(points ? tone(0x7A5427) : tone(0xF3E0B8));
        labels(g, points);
    }

    /** A cell's area on screen; on a board of points, a circle a little larger than a piece. */
    Shape outline(int cell) {
        Point2D centre = view.plane(cell);
        if (board.style() == Geometry.Style.POINTS) {
            return view.toScreen(Symbols.circle(centre.getX(), centre.getY(), 0.52));
        }
        Path2D path = new Path2D.Double();
        List<Geometry.Corner> corners = board.corners();
        path.moveTo(
                centre.getX() + corners.get(0).x(),
                centre.getY() + corners.get(0).y());
        corners.stream().skip(1).forEach(corner -> path.lineTo(centre.getX() + corner.x(), centre.getY() + corner.y()));
        path.closePath();
        return view.toScreen(path);
    }

    private void lines(Graphics2D g, boolean characters) {
        g.setColor(new Color(70, 130, 150, 36));
        g.fill(view.toScreen(new Rectangle2D.Double(-4, -0.5, 8, 1)));
        Path2D grid = new Path2D.Double();
        IntStream.range(0, 10).forEach(y -> line(grid, 0, y, 8, y));
        for (int x = 0; x < 9; x++) {
            line(grid, x, 0, x, x % 8 == 0 ? 5 : 4);
            line(grid, x, 5, x, 9);
            if (x % 2 == 0 || x % 6 == 1) {
                post(grid, x, x % 2 == 0 ? 3 : 2);
                post(grid, x, x % 2 == 0 ? 6 : 7);
            }
        }
        for (int y : new int[] {0, 7}) {
            line(grid, 3, y, 5, y + 2);
            line(grid, 5, y, 3, y + 2);
        }
        g.setColor(tone(0x5E3D1E));
        g.setStroke(new BasicStroke((float) (view.unit() / 52)));
        g.draw(view.toScreen(grid));
        g.setStroke(new BasicStroke((float) (view.unit() / 22)));
        g.draw(view.toScreen(new Rectangle2D.Double(-4.1, -4.6, 8.2, 9.2)));
        double side = Math.signum(view.toScreen(view.plane(8, 0)).getX()
                - view.toScreen(view.plane(0, 0)).getX());
        for (int i = 0; i < 4 && characters; i++) {
            text(g, "楚河漢界".substring(i, i + 1), new Point2D.Double(side * (i - (i < 2 ? 2.5 : 0.5)), 0), 0.56);
        }
    }

    /** The corner marks where the soldiers and cannons start. */
    private void post(Path2D grid, int x, int y) {
        for (int corner = 0; corner < 4; corner++) {
            double dx = corner < 2 ? 0.08 : -0.08;
            double dy = corner % 2 == 0 ? 0.08 : -0.08;
            if (x + dx > 0 && x + dx < 8) {
                line(grid, x + dx, y + dy, x + 3 * dx, y + dy);
                line(grid, x + dx, y + dy, x + dx, y + 3 * dy);
            }
        }
    }

    private void line(Path2D grid, double x1, double y1, double x2, double y2) {
        grid.append(new Line2D.Double(view.plane(x1, y1), view.plane(x2, y2)), false);
    }

    private void labels(Graphics2D g, boolean points) {
        boolean hexagons = board.style() == Geometry.Style.HEXAGONS;
        double gap = points ? 0.72 : 0.75;
        for (int cell = 0; cell < board.size(); cell++) {
            Point2D centre = view.plane(cell);
            if (board.startsRank(cell)) {
                text(
                        g,
                        String.valueOf(board.square(cell).rank()),
                        new Point2D.Double(
                                centre.getX() - (hexagons ? 0.68 : gap), centre.getY() - (hexagons ? 0.4 : 0)),
                        0.22);
            }
            if (board.startsFile(cell)) {
                text(
                        g,
                        String.valueOf(board.square(cell).file()),
                        new Point2D.Double(centre.getX(), centre.getY() + gap),
                        0.22);
            }
        }
    }

    private void text(Graphics2D g, String text, Point2D plane, double size) {
        double unit = size * view.unitAt(plane);
        g.fill(Lettering.at(
                Lettering.of(text), view.toScreen(plane), unit, unit * Math.max(view.squash(), size < 0.3 ? 0.8 : 0)));
    }
}
