package arbiter.play.swing;

import arbiter.report.Style;
import java.awt.Font;
import java.awt.GraphicsEnvironment;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Text as outlines, which stay sharp under any transform. */
final class Lettering {
    private static final String NEEDED = "帥將仕士相象傌馬俥車炮砲兵卒楚河漢界";
    private static final Font PLAIN = new Font(Font.SANS_SERIF, Font.BOLD, 100);
    private static final Optional<Font> CHINESE = Stream.concat(
                    Stream.of("KaiTi", "Kaiti SC", "Noto Serif CJK SC", "SimSun"),
                    Stream.of(GraphicsEnvironment.getLocalGraphicsEnvironment().getAvailableFontFamilyNames()))
            .map(family -> new Font(family, Font.BOLD, 100))
            .filter(font -> font.getFamily(Locale.ENGLISH).equals(font.getName()) && font.canDisplayUpTo(NEEDED) < 0)
            .findFirst();
    private static final Map<String, Shape> SHAPES = new ConcurrentHashMap<>();

    private Lettering() {}

    static boolean hasChinese() {
        return CHINESE.isPresent();
    }

    /** Centred on the origin, in a font one unit high. */
    static Shape of(String text) {
        return SHAPES.computeIfAbsent(text, key -> {
            Font font = Style.columns(text) > text.length() ? CHINESE.orElse(PLAIN) : PLAIN;
            Shape outline = font.createGlyphVector(new FontRenderContext(null, true, true), text)
                    .getOutline();
            Rectangle2D bounds = outline.getBounds2D();
            return new AffineTransform(0.01, 0, 0, 0.01, -bounds.getCenterX() / 100, -bounds.getCenterY() / 100)
                    .createTransformedShape(outline);
        });
    }

    static Shape at(Shape shape, Point2D centre, double width, double height) {
        return new AffineTransform(width, 0, 0, height, centre.getX(), centre.getY()).createTransformedShape(shape);
    }
}
