package arbiter.play.swing;

import arbiter.api.Move;
import arbiter.game.Board;
import arbiter.game.PieceKind;
import arbiter.game.Pieces;
import arbiter.game.Position;
import arbiter.play.Match;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.SwingUtilities;

/** Turns clicks, drags and keys on a board into moves. */
final class BoardInput extends MouseAdapter {
    private static final double ON_CELL = 0.72;
    private static final double SNAP = 1.05;
    private static final int DRAG_PIXELS = 5;

    private final BoardView view;
    private final GameController controller;
    private final Board board;
    private int selected = Board.OFF;
    private int cursor = Board.OFF;
    private Set<Integer> targets = Set.of();
    private Optional<Point2D> dragged = Optional.empty();
    private Optional<Point> grabbed = Optional.empty();

    BoardInput(BoardView view, GameController controller) {
        this.view = view;
        this.controller = controller;
        board = controller.match().rules().board();
    }

    void install() {
        view.setFocusable(true);
        view.addMouseListener(this);
        view.addMouseMotionListener(this);
        Ui.key(view, JComponent.WHEN_FOCUSED, "LEFT", () -> steer(-1, 0));
        Ui.key(view, JComponent.WHEN_FOCUSED, "RIGHT", () -> steer(1, 0));
        Ui.key(view, JComponent.WHEN_FOCUSED, "UP", () -> steer(0, -1));
        Ui.key(view, JComponent.WHEN_FOCUSED, "DOWN", () -> steer(0, 1));
        Ui.key(view, JComponent.WHEN_FOCUSED, "ESCAPE", this::release);
        Stream.of("SPACE", "ENTER").forEach(key -> Ui.key(view, JComponent.WHEN_FOCUSED, key, () -> touch(cursor)));
    }

    /** Puts down whatever is held. */
    void release() {
        selected = Board.OFF;
        targets = controller.mayMove()
                ? Stream.concat(controller.match().placements().stream(), controller.match().mustCaptureWith().stream())
                        .map(board::cell)
                        .collect(Collectors.toSet())
                : Set.of();
        dragged = Optional.empty();
        grabbed = Optional.empty();
        update();
    }

    /** Picks the move's piece up, and puts the cursor where it goes. */
    void pointOut(Move move) {
        if (!move.from().equals(move.to())) {
            touch(board.cell(move.from()));
        }
        cursor = board.cell(move.to());
        view.requestFocusInWindow();
        update();
    }

    private void update() {
        view.show(new BoardView.Hand(selected, targets, cursor, dragged));
    }

    private int cellAt(Point2D point) {
        return view.projection()
                .nearest(point, IntStream.range(0, board.size()), ON_CELL)
                .orElse(Board.OFF);
    }

    /** Picks a piece up, or puts the one in hand down here. */
    private void touch(int cell) {
        Match match = controller.match();
        boolean active = cell != Board.OFF && controller.mayMove();
        if (active
                && selected == Board.OFF
                && match.rules().places()
                && (match.position().isEmpty(cell)
                        || match.movesFrom(board.square(cell)).isEmpty())) {
            controller.move(Move.place(board.square(cell)), false);
        } else if (active
                && match.rules()
                        .pieces()
                        .owns(match.position().turn(), match.position().at(cell))
                && (selected == Board.OFF || !targets.contains(cell))) {
            selected = cell;
            targets = controller.match().targets(board.square(cell)).stream()
                    .map(board::cell)
                    .filter(target -> target != Board.OFF)
                    .collect(Collectors.toSet());
            update();
        } else {
            drop(cell, true);
        }
    }

    private void drop(int cell, boolean slide) {
        int from = selected;
        release();
        if (from == Board.OFF || cell == Board.OFF) {
            return;
        }
        List<Move> choices = controller.match().movesFrom(board.square(from)).stream()
                .filter(move -> move.to().equals(board.square(cell)))
                .toList();
        if (choices.size() > 1) {
            choosePromotion(choices, cell);
        } else {
            controller.move(new Move(board.square(from), board.square(cell)), slide);
        }
    }

    private void choosePromotion(List<Move> choices, int cell) {
        Pieces pieces = controller.match().rules().pieces();
        JPopupMenu menu = new JPopupMenu();
        for (Move choice : choices) {
            PieceKind kind = pieces.kind(choice.promotion()).orElseThrow();
            char letter = kind.letter(controller.match().position().turn());
            JMenuItem item = new JMenuItem(
                    controller.words().of(kind.title()), Ui.pieceIcon(view.pieces(), String.valueOf(letter), 44));
            item.setName("promote-" + choice.promotion());
            item.addActionListener(event -> controller.move(choice, true));
            menu.add(item);
        }
        Point2D at = view.projection().toScreen(view.projection().plane(cell));
        menu.show(view, (int) at.getX(), (int) at.getY());
    }

    @Override
    public void mousePressed(MouseEvent event) {
        view.requestFocusInWindow();
        cursor = Board.OFF;
        touch(SwingUtilities.isLeftMouseButton(event) ? cellAt(event.getPoint()) : Board.OFF);
        grabbed = Optional.of(event.getPoint()).filter(point -> selected != Board.OFF);
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        if (grabbed.filter(start -> dragged.isPresent() || start.distance(event.getPoint()) > DRAG_PIXELS)
                .isPresent()) {
            dragged = Optional.of(event.getPoint());
            cursor = snapped(event.getPoint());
            update();
        }
    }

    /** The nearest allowed cell, or the piece's own. On a student's rules any cell may turn out to be allowed. */
    private int snapped(Point2D point) {
        IntStream allowed =
                IntStream.concat(IntStream.of(selected), targets.stream().mapToInt(cell -> cell));
        return controller.match().onStudentRules()
                ? cellAt(point)
                : view.projection().nearest(point, allowed, SNAP).orElse(Board.OFF);
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        if (dragged.isPresent()) {
            int cell = snapped(event.getPoint());
            cursor = Board.OFF;
            dragged = Optional.empty();
            if (cell == selected) {
                update();
            } else {
                drop(cell, false);
            }
        }
        grabbed = Optional.empty();
    }

    /** Moves the cursor to the nearest cell in a direction on screen. */
    private void steer(int right, int down) {
        Projection projection = view.projection();
        if (cursor == Board.OFF) {
            Position position = controller.match().position();
            cursor = selected != Board.OFF
                    ? selected
                    : Math.max(
                            0,
                            position.find(controller
                                    .match()
                                    .rules()
                                    .pieces()
                                    .kinds()
                                    .get(0)
                                    .letter(position.turn())));
        } else {
            Point2D here = projection.plane(cursor);
            double turn =
                    Math.signum(projection.toScreen(new Point2D.Double(1, 0)).getX()
                            - projection.toScreen(new Point2D.Double()).getX());
            Point2D wanted = new Point2D.Double(
                    here.getX() + turn * right, here.getY() + turn * (down + 0.01 * (board.x(cursor) % 2 * 2 - 1)));
            cursor = projection
                    .nearest(projection.toScreen(wanted), IntStream.range(0, board.size()), 0.6)
                    .orElse(cursor);
        }
        update();
    }
}
