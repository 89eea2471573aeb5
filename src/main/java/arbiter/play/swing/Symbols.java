package arbiter.play.swing;

import arbiter.game.PieceKind;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The pieces as outlines, drawn here so that they need no font. Each fits a unit square around the origin. */
final class Symbols {
    private static final Map<String, Shape> SHAPES = new ConcurrentHashMap<>();

    private Symbols() {}

    static Shape of(PieceKind kind) {
        return SHAPES.computeIfAbsent(kind.figure(), Symbols::parse);
    }

    /** Reads an outline in the form of {@link Figures}. */
    static Shape parse(String outline) {
        Area area = new Area();
        Path2D path = new Path2D.Double();
        for (String command : outline.split(" (?=[A-Z])")) {
            double[] n = Stream.of(command.substring(1).split(" "))
                    .filter(word -> !word.isEmpty())
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            switch (command.charAt(0)) {
                case 'M' -> path.moveTo(n[0], n[1]);
                case 'L' -> path.lineTo(n[0], n[1]);
                case 'Q' -> path.quadTo(n[0], n[1], n[2], n[3]);
                case 'O' -> area.add(new Area(circle(n[0], n[1], n[2])));
                case 'X' -> area.subtract(new Area(circle(n[0], n[1], n[2])));
                default -> {
                    area.add(new Area(path));
                    path.reset();
                }
            }
        }
        return new AffineTransform(0.01, 0, 0, 0.01, -0.5, -0.5).createTransformedShape(area);
    }

    static Shape circle(double x, double y, double radius) {
        return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
    }
}
