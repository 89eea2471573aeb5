package arbiter.play.swing;

import arbiter.game.PieceKind;
import arbiter.game.Pieces;
import arbiter.game.Side;
import arbiter.io.Language;
import arbiter.report.Style;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Locale;
import java.util.Optional;

/** Draws a piece as its game has it: a wooden tile, a figure or a plain disc. */
record PiecePainter(Optional<Pieces> pieces, boolean symbols, Language language) {
    private static final Color RED = new Color(0xB3261E);
    private static final Color INK = new Color(0x23211F);
    private static final Color IVORY = new Color(0xFFFBF0);
    private static final Color SHADOW = new Color(0, 0, 0, 60);
    private static final Shape DISC = Symbols.circle(0, 0, 0.44);

    boolean figures() {
        return pieces.filter(known -> known.look() == Pieces.Look.FIGURES).isPresent();
    }

    /**
     * Draws one piece.
     *
     * @param unit the size of a cell here
     * @param squash how flat things on the board look, from 1 down
     */
    void paint(Graphics2D g, char letter, Point2D centre, double unit, double squash) {
        Optional<PieceKind> kind = pieces.flatMap(known -> known.kind(letter));
        boolean first = pieces.map(known -> known.owner(letter) == Side.FIRST).orElse(Character.isUpperCase(letter));
        double height = unit * Math.max(squash, figures() ? 0.85 : 0.62);
        if (kind.isPresent() && pieces.orElseThrow().look() == Pieces.Look.DISCS) {
            g.setColor(SHADOW);
            g.fill(Lettering.at(
                    DISC, new Point2D.Double(centre.getX(), centre.getY() + 0.05 * unit), 0.95 * unit, 0.95 * height));
            g.setColor(
                    switch (pieces.orElseThrow().colour(first ? Side.FIRST : Side.SECOND)) {
                        case RED -> RED;
                        case WHITE -> IVORY;
                        case BLACK -> INK;
                    });
            g.fill(Lettering.at(DISC, centre, 0.95 * unit, 0.95 * height));
            if (!kind.get().equals(pieces.orElseThrow().kinds().get(0))) {
                g.setColor(new Color(0xC9962E));
                g.fill(Lettering.at(face(kind.get(), first, true), centre, 0.53 * unit, 0.53 * height));
            }
            return;
        }
        if (figures() && kind.filter(known -> !known.figure().isEmpty()).isPresent()) {
            Shape figure = Lettering.at(Symbols.of(kind.get()), centre, 0.9 * unit, 0.9 * height);
            g.setColor(first ? IVORY : new Color(0x302C29));
            g.fill(figure);
            g.setStroke(new BasicStroke((float) (unit / 32), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            g.setColor(first ? INK : Color.BLACK);
            g.draw(figure);
            return;
        }
        disc(g, centre, unit, height, unit * (0.045 + 0.2 * (1 - squash)));
        g.setColor(first ? RED : INK);
        g.setStroke(new BasicStroke((float) (unit / 48)));
        g.draw(Lettering.at(DISC, centre, 0.84 * unit, 0.84 * height));
        if (kind.filter(known -> pieces.orElseThrow().strength(known) > 0).isPresent()) {
            ranked(g, kind.orElseThrow(), first, centre, unit, height);
            return;
        }
        Shape face = kind.map(known -> face(known, first, symbols || !Lettering.hasChinese()))
                .orElseGet(() -> Lettering.of(String.valueOf(letter)));
        g.fill(Lettering.at(face, centre, 0.53 * unit, 0.53 * height));
    }

    /** Its character for those who read that, or else its picture and name; and its strength on a badge. */
    private void ranked(Graphics2D g, PieceKind kind, boolean first, Point2D centre, double unit, double height) {
        String name = language.say(kind.title());
        if (name.equals(kind.glyph(Side.FIRST)) && !symbols && Lettering.hasChinese()) {
            g.fill(Lettering.at(face(kind, first, false), centre, 0.53 * unit, 0.53 * height));
        } else {
            g.fill(Lettering.at(
                    face(kind, first, true),
                    new Point2D.Double(centre.getX(), centre.getY() - 0.07 * height),
                    0.46 * unit,
                    0.46 * height));
            g.fill(Lettering.at(
                    Lettering.of(name),
                    new Point2D.Double(centre.getX(), centre.getY() + 0.22 * height),
                    0.125 * unit,
                    0.135 * height));
        }
        Point2D badge = new Point2D.Double(centre.getX() + 0.32 * unit, centre.getY() - 0.32 * height);
        g.fill(Lettering.at(DISC, badge, 0.34 * unit, 0.34 * height));
        g.setColor(IVORY);
        g.fill(Lettering.at(
                Lettering.of(String.valueOf(pieces.orElseThrow().strength(kind))), badge, 0.24 * unit, 0.24 * height));
    }

    private static Shape face(PieceKind kind, boolean first, boolean withoutCharacters) {
        String glyph = kind.glyph(first ? Side.FIRST : Side.SECOND);
        return withoutCharacters && !kind.figure().isEmpty()
                ? Symbols.of(kind)
                : Lettering.of(
                        withoutCharacters && Style.columns(glyph) > 1
                                ? kind.letters().substring(0, 1).toUpperCase(Locale.ROOT)
                                : glyph);
    }

    private static void disc(Graphics2D g, Point2D centre, double width, double height, double thickness) {
        g.setColor(SHADOW);
        g.fill(Lettering.at(
                DISC,
                new Point2D.Double(centre.getX() + width * 0.03, centre.getY() + thickness + width * 0.035),
                width,
                height));
        g.setColor(new Color(0xB98E52));
        g.fill(Lettering.at(DISC, new Point2D.Double(centre.getX(), centre.getY() + thickness), width, height));
        g.fill(new Rectangle2D.Double(centre.getX() - 0.44 * width, centre.getY(), 0.88 * width, thickness));
        g.setPaint(new GradientPaint(
                0,
                (float) (centre.getY() - height / 2),
                IVORY,
                0,
                (float) (centre.getY() + height / 2),
                new Color(0xEED6A4)));
        g.fill(Lettering.at(DISC, centre, width, height));
    }
}
