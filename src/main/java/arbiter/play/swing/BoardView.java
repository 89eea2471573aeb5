package arbiter.play.swing;

import arbiter.api.Move;
import arbiter.game.Board;
import arbiter.game.Pieces;
import arbiter.game.Position;
import arbiter.play.Options;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JPanel;
import javax.swing.Timer;

/** Shows a position with its marks, and slides a piece that has just moved. It knows no rule. */
@SuppressWarnings("serial")
final class BoardView extends JPanel {
    private static final double SLIDE_NANOS = 200e6;
    private static final Color MOVED = new Color(255, 200, 40, 130);
    private static final Color LAST_MOVE = new Color(0x1769D2);
    private static final Color CHOSEN = new Color(30, 140, 80, 190);
    private static final Color ALARM = new Color(225, 40, 30, 190);

    /**
     * What to show.
     *
     * @param letters one for each cell
     * @param alarms the cells to mark in red: a king in check, or where two boards differ
     */
    record Scene(String letters, Optional<Move> lastMove, IntPredicate alarms, boolean flipped) {}

    /** What the player is doing. A cell is {@link Board#OFF} when there is none. */
    record Hand(int selected, Set<Integer> targets, int cursor, Optional<Point2D> dragged) {
        static final Hand EMPTY = new Hand(Board.OFF, Set.of(), Board.OFF, Optional.empty());
    }

    private final Board board;
    private final Options options;
    private final PiecePainter pieces;
    private final Timer frames = new Timer(15, event -> repaint());
    private Scene scene;
    private Hand hand = Hand.EMPTY;
    private long slideStart;
    private char overrun = Position.EMPTY;

    BoardView(Board board, Optional<Pieces> sides, Options options, String letters) {
        this.board = board;
        this.options = options;
        pieces = new PiecePainter(sides, options.symbols(), options.language());
        scene = new Scene(letters, Optional.empty(), cell -> false, false);
        setName("board");
        setOpaque(false);
        setPreferredSize(new Dimension(560, 620));
    }

    Projection projection() {
        return new Projection(board, getSize(), scene.flipped(), options.tilt());
    }

    PiecePainter pieces() {
        return pieces;
    }

    void show(Scene next, boolean slide) {
        if (slide && next.lastMove().isPresent()) {
            overrun = scene.letters().charAt(board.cell(next.lastMove().get().to()));
            slideStart = System.nanoTime();
            frames.start();
        } else if (!next.letters().equals(scene.letters())) {
            frames.stop();
        }
        scene = next;
        repaint();
    }

    void show(Hand next) {
        hand = next;
        repaint();
    }

    static Graphics2D smooth(Graphics graphics) {
        Graphics2D g = (Graphics2D) graphics.create();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        return g;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = smooth(graphics);
        Projection view = projection();
        BoardPainter wood = new BoardPainter(board, view, options.dark(), options.language());
        wood.paint(g, Lettering.hasChinese() && !options.symbols());
        g.setColor(MOVED);
        scene.lastMove()
                .ifPresent(move ->
                        Stream.of(move.from(), move.to()).forEach(square -> g.fill(wood.outline(board.cell(square)))));
        g.setColor(ALARM);
        IntStream.range(0, board.size()).filter(scene.alarms()).forEach(cell -> g.fill(wood.outline(cell)));
        g.setColor(CHOSEN);
        if (hand.selected() != Board.OFF) {
            g.fill(wood.outline(hand.selected()));
        }
        paintPieces(g, view);
        g.setStroke(new BasicStroke((float) (view.unit() / 16)));
        g.setColor(LAST_MOVE);
        scene.lastMove()
                .ifPresent(move -> Stream.of(move.from(), move.to())
                        .distinct()
                        .map(square -> view.plane(board.cell(square)))
                        .forEach(at -> g.draw(view.toScreen(Symbols.circle(
                                at.getX(), at.getY(), at.equals(view.plane(board.cell(move.to()))) ? 0.48 : 0.2)))));
        g.setStroke(new BasicStroke((float) (view.unit() / 14)));
        for (int target : options.hints() ? hand.targets() : Set.<Integer>of()) {
            boolean empty = scene.letters().charAt(target) == Position.EMPTY;
            Shape circle = view.toScreen(
                    Symbols.circle(view.plane(target).getX(), view.plane(target).getY(), empty ? 0.15 : 0.46));
            Shape mark = empty ? circle : g.getStroke().createStrokedShape(circle);
            // The light rim shows on any ground, a green one too.
            g.setColor(Color.WHITE);
            g.fill(new BasicStroke((float) (view.unit() / 18)).createStrokedShape(mark));
            g.setColor(CHOSEN);
            g.fill(mark);
        }
        if (hand.cursor() != Board.OFF) {
            g.setColor(new Color(0x1769D2));
            g.draw(wood.outline(hand.cursor()));
        }
        hand.dragged()
                .ifPresent(at -> pieces.paint(
                        g,
                        scene.letters().charAt(hand.selected()),
                        at,
                        1.08 * view.unitAt(view.plane(hand.selected())),
                        view.squash()));
        g.dispose();
    }

    /** From the back to the front, so that on a tilted board the nearer pieces cover the farther. */
    private void paintPieces(Graphics2D g, Projection view) {
        double progress = (System.nanoTime() - slideStart) / SLIDE_NANOS;
        if (progress >= 1) {
            frames.stop();
        }
        Optional<Move> sliding = scene.lastMove().filter(move -> frames.isRunning());
        int arriving = sliding.map(move -> board.cell(move.to())).orElse(Board.OFF);
        IntStream.range(0, board.size())
                .boxed()
                .filter(cell -> cell != hand.selected() || hand.dragged().isEmpty())
                .sorted(Comparator.comparingDouble(
                        cell -> view.toScreen(view.plane(cell)).getY()))
                .forEach(cell -> paintPiece(
                        g, view, cell == arriving ? overrun : scene.letters().charAt(cell), view.plane(cell)));
        sliding.ifPresent(move -> {
            double eased = progress * progress * (3 - 2 * progress);
            Point2D from = view.plane(board.cell(move.from()));
            Point2D to = view.plane(arriving);
            paintPiece(
                    g,
                    view,
                    scene.letters().charAt(arriving),
                    new Point2D.Double(
                            from.getX() + (to.getX() - from.getX()) * eased,
                            from.getY() + (to.getY() - from.getY()) * eased));
        });
    }

    private void paintPiece(Graphics2D g, Projection view, char letter, Point2D plane) {
        if (letter != Position.EMPTY) {
            pieces.paint(
                    g,
                    letter,
                    view.toScreen(plane),
                    view.unitAt(plane) * (board.style() == Board.Style.HEXAGONS ? 0.92 : 1),
                    view.squash());
        }
    }
}
