package arbiter.play.swing;

import arbiter.api.Move;
import arbiter.api.Square;
import arbiter.game.Board;
import arbiter.play.GameOffer;
import arbiter.play.ProfileStore;
import java.awt.AWTException;
import java.awt.Component;
import java.awt.Container;
import java.awt.Point;
import java.awt.Robot;
import java.awt.Window;
import java.awt.event.InputEvent;
import java.awt.geom.Point2D;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import javax.swing.JFileChooser;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;

/** Works a real window with the real mouse and keyboard. */
final class Driver implements AutoCloseable {
    final App app;
    private final Robot robot;

    Driver(Path profiles, int left) throws AWTException {
        robot = new Robot();
        robot.setAutoDelay(12);
        app = ask(() -> {
            App made = new App(
                    GameOffer.builtIn(),
                    new ProfileStore(profiles),
                    InetAddress.getLoopbackAddress(),
                    Optional.empty(),
                    () -> {});
            made.frame().setLocation(left, 0);
            made.showMenu("xiangqi");
            return made;
        });
    }

    static <T> T ask(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, SwingUtilities::invokeLater)
                .join();
    }

    static void tell(Runnable action) {
        CompletableFuture.runAsync(action, SwingUtilities::invokeLater).join();
    }

    private static Stream<Component> within(Component component) {
        Stream<Component> owned =
                component instanceof Window window ? Stream.of(window.getOwnedWindows()) : Stream.empty();
        Stream<Component> inner =
                component instanceof Container parent ? Stream.of(parent.getComponents()) : Stream.empty();
        return Stream.concat(Stream.of(component), Stream.concat(inner, owned).flatMap(Driver::within));
    }

    <T> T await(String what, Supplier<Optional<T>> found) {
        for (long start = System.nanoTime(); System.nanoTime() - start < TimeUnit.SECONDS.toNanos(20); ) {
            robot.waitForIdle();
            Optional<T> value = ask(found);
            if (value.isPresent()) {
                return value.get();
            }
            robot.delay(20);
        }
        throw new AssertionError("Never saw " + what);
    }

    <C extends Component> C find(Class<C> type, String name) {
        return await(
                name,
                () -> within(app.frame())
                        .filter(part ->
                                type.isInstance(part) && part.isShowing() && Objects.equals(name, part.getName()))
                        .map(type::cast)
                        .findFirst());
    }

    /** Waits for a label or text area to hold some text, and gives all of it. */
    String expect(String name, String text) {
        return await(
                text + " in " + name,
                () -> within(app.frame())
                        .filter(part -> name.equals(part.getName()))
                        .map(part -> part instanceof JLabel label ? label.getText() : ((JTextArea) part).getText())
                        .filter(shown -> shown.contains(text))
                        .findFirst());
    }

    void click(String name) {
        Component part = find(Component.class, name);
        press(part, () -> new Point2D.Double(part.getWidth() / 2.0, part.getHeight() / 2.0));
        robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
    }

    private void point(Component part, Point2D at) {
        Point origin = part.getLocationOnScreen();
        robot.mouseMove(origin.x + (int) at.getX(), origin.y + (int) at.getY());
    }

    /** Waits until the mouse is really over the part, so that a click is never lost in silence. */
    private void press(Component part, Supplier<Point2D> at) {
        await("the mouse over " + part.getName(), () -> {
            point(part, at.get());
            return Optional.ofNullable(part.getMousePosition());
        });
        robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
    }

    /** Where a square is on screen, shifted by a part of a cell. */
    Point2D place(Board board, Square square, double shift) {
        Projection view = ask(find(BoardView.class, "board")::projection);
        Point2D plane = view.plane(board.cell(square));
        return view.toScreen(new Point2D.Double(plane.getX() + shift, plane.getY() + shift));
    }

    /** Waits until the board is turned so that a square lies in its lower half. */
    void awaitBottom(Board board, String square) {
        BoardView view = find(BoardView.class, "board");
        await(
                square + " at the bottom",
                () -> Optional.of(view.projection())
                        .filter(seen ->
                                seen.toScreen(seen.plane(board.cell(square))).getY() > view.getHeight() / 2.0));
    }

    void touch(Board board, Square square) {
        Point2D at = place(board, square, 0);
        press(find(BoardView.class, "board"), () -> at);
        robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
    }

    /** Presses on one cell of a model's board, and lets go on another or the same. */
    void touchCell(int row, int column, int toRow, int toColumn) {
        GridView grid = await(
                "the board",
                () -> within(app.frame())
                        .filter(part -> "grid".equals(part.getName()) && part.isShowing())
                        .map(GridView.class::cast)
                        .findFirst());
        press(grid, () -> grid.centre(row, column));
        point(grid, ask(() -> grid.centre(toRow, toColumn)));
        robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
        robot.waitForIdle();
    }

    void clickMove(Board board, String move) {
        touch(board, Move.parse(move).from());
        touch(board, Move.parse(move).to());
    }

    void drag(Board board, String move, double miss) {
        BoardView view = find(BoardView.class, "board");
        Point2D from = place(board, Move.parse(move).from(), 0);
        press(view, () -> from);
        point(view, place(board, Move.parse(move).from(), 0.4));
        point(view, place(board, Move.parse(move).to(), miss));
        robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
    }

    /** Holds the keys down in order, and lets them go. */
    void keys(int... codes) {
        robot.waitForIdle();
        IntStream.of(codes).forEach(robot::keyPress);
        IntStream.of(codes).forEach(robot::keyRelease);
    }

    void menu(String menu, String item) {
        click("menu." + menu);
        click(item);
    }

    void confirm() {
        // With no window manager, AWT may believe that a new dialog is at 0,0. Moving it makes the screen agree.
        Component button = find(Component.class, "OptionPane.button");
        tell(() ->
                SwingUtilities.getWindowAncestor(button).setLocation(app.frame().getX() + 50, 50));
        click("OptionPane.button");
    }

    void chooseFile(String item, Path file) {
        menu("file", item);
        JFileChooser chooser = find(JFileChooser.class, null);
        tell(() -> {
            chooser.setSelectedFile(file.toFile());
            chooser.approveSelection();
        });
    }

    void select(String name, Object value) {
        JComboBox<?> box = find(JComboBox.class, name);
        tell(() -> box.setSelectedItem(value));
    }

    List<String> moves() {
        JList<?> list = find(JList.class, "moves");
        return ask(() -> IntStream.range(0, list.getModel().getSize())
                .mapToObj(i -> list.getModel().getElementAt(i).toString().replaceFirst("^\\d+\\. +", ""))
                .toList());
    }

    /** Keeps a picture of the window under {@code target/screens}, for a person to look at. */
    void photograph(String name) throws IOException {
        robot.waitForIdle();
        robot.delay(300);
        Path file = Files.createDirectories(Path.of("target", "screens")).resolve(name + ".png");
        javax.imageio.ImageIO.write(robot.createScreenCapture(ask(app.frame()::getBounds)), "png", file.toFile());
    }

    @Override
    public void close() {
        tell(app.frame()::dispose);
    }
}
