package arbiter.play.swing;

import arbiter.game.Board;
import arbiter.game.Drawing;
import arbiter.io.Language;
import arbiter.io.Message;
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
import java.util.Optional;
import java.util.stream.Stream;

/** Draws an empty board through a projection. */
record BoardPainter(Board board, Projection view, boolean dark, Language language) {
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
        boolean points = board.style() == Board.Style.POINTS;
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
        }
        for (int cell = 0; cell < board.size(); cell++) {
            Optional<Color> terrain = board.terrain(cell).map(ground -> tone(ground.rgb()));
            if (!points || terrain.isPresent()) {
                Shape outline = outline(cell);
                g.setColor(terrain.orElse(tone(SHADES[board.shade(cell)])));
                g.fill(outline);
                g.setColor(terrain.map(Color::darker).orElse(g.getColor()));
                g.setStroke(new BasicStroke(terrain.isPresent() ? 1.6f : 0.7f));
                g.draw(outline);
                Optional<Message> name = board.landmark(cell);
                if (name.isPresent()) {
                    g.setColor(terrain.orElseThrow().getGreen() < 100 ? Color.WHITE : tone(0x4A2E12));
                    text(g, language.say(name.get()), view.plane(cell), 0.28);
                }
            }
        }
        g.setColor(points ? tone(0x7A5427) : tone(0xF3E0B8));
        labels(g, points);
    }

    /** A cell's area on screen; on a board of points, a circle a little larger than a piece. */
    Shape outline(int cell) {
        Point2D centre = view.plane(cell);
        if (board.style() == Board.Style.POINTS) {
            return view.toScreen(Symbols.circle(centre.getX(), centre.getY(), 0.52));
        }
        Path2D path = new Path2D.Double();
        List<Board.Corner> corners = board.corners();
        path.moveTo(
                centre.getX() + corners.get(0).x(),
                centre.getY() + corners.get(0).y());
        corners.stream().skip(1).forEach(corner -> path.lineTo(centre.getX() + corner.x(), centre.getY() + corner.y()));
        path.closePath();
        return view.toScreen(path);
    }

    private void lines(Graphics2D g, boolean characters) {
        Drawing drawing = board.drawing();
        double width = board.width() - 1;
        drawing.river().ifPresent(river -> {
            g.setColor(new Color(70, 130, 150, 36));
            g.fill(view.toScreen(new Rectangle2D.Double(
                    -width / 2, view.plane(0, river.above() + 1).getY(), width, 1)));
        });
        Path2D grid = new Path2D.Double();
        Stream.concat(drawing.lines().stream(), drawing.ornaments().stream())
                .forEach(line -> grid.append(
                        new Line2D.Double(view.plane(line.x1(), line.y1()), view.plane(line.x2(), line.y2())), false));
        g.setColor(tone(0x5E3D1E));
        g.setStroke(new BasicStroke((float) (view.unit() / 52)));
        g.draw(view.toScreen(grid));
        g.setStroke(new BasicStroke((float) (view.unit() / 22)));
        g.draw(view.toScreen(new Rectangle2D.Double(
                -width / 2 - 0.1, 0.4 - board.height() / 2.0, width + 0.2, board.height() - 0.8)));
        // The words read from the left whichever way the board is turned.
        double side = Math.signum(view.toScreen(view.plane(width, 0)).getX()
                - view.toScreen(view.plane(0, 0)).getX());
        drawing.river().filter(any -> characters).ifPresent(river -> {
            for (int i = 0; i < river.words().length(); i++) {
                text(
                        g,
                        river.words().substring(i, i + 1),
                        new Point2D.Double(
                                side * (i - (river.words().length() - 1) / 2.0),
                                view.plane(0, river.above() + 0.5).getY()),
                        0.56);
            }
        });
    }

    private void labels(Graphics2D g, boolean points) {
        boolean hexagons = board.style() == Board.Style.HEXAGONS;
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
