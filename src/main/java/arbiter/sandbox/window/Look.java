package arbiter.sandbox.window;

import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** One unattended look at a program: waits for its window, perhaps presses one thing or looks for the board, and reports what is then to be seen. */
final class Look {
    private static final Duration LONGEST_START = Duration.ofSeconds(20);
    private static final Duration LONGEST_CHANGE = Duration.ofSeconds(8);
    private static final int MOST_STEPS = 12;
    private static final int TICK_MILLIS = 100;
    private static final Pattern LEAVES = Pattern.compile("(?is).*(exit|quit|close|退出|关闭|结束|离开).*");
    /** More than this many with no word on them are the squares of a board. */
    private static final int MOST_IN_A_MENU = 12;

    private final ClassLoader program;
    private final Consumer<Sighting> report;
    private final Robot robot;

    Look(ClassLoader program, Consumer<Sighting> report) throws java.awt.AWTException {
        this.program = program;
        this.report = report;
        robot = new Robot();
    }

    /** @param choice which of the first window's choices to press, from 1; 0 for none; or {@link WindowMain#TO_THE_BOARD} */
    void take(int choice, BooleanSupplier running) throws IOException {
        await(LONGEST_START, () -> !OpenWindow.all(program).isEmpty() || !running.getAsBoolean());
        if (OpenWindow.all(program).isEmpty()) {
            return;
        }
        settle();
        List<OpenWindow.Control> choices = choices(OpenWindow.all(program));
        choices.forEach(one -> report.accept(Sighting.of(Sighting.Kind.CHOICE, one.label())));
        if (choice == WindowMain.TO_THE_BOARD) {
            findTheBoard();
        } else if (choice > 0 && choice <= choices.size()) {
            press(choices.get(choice - 1));
        }
        describe(OpenWindow.all(program));
    }

    /** The patience is in the program's own time: what it computes, and what it idles away. A busy machine takes nothing from it. */
    private void await(Duration patience, BooleanSupplier done) {
        for (long left = patience.toMillis(); left > 0 && !done.getAsBoolean(); ) {
            long before = cpuMillis();
            robot.delay(TICK_MILLIS);
            long computed = cpuMillis() - before;
            left -= computed == 0 ? TICK_MILLIS : computed;
        }
    }

    private static long cpuMillis() {
        return ProcessHandle.current()
                .info()
                .totalCpuDuration()
                .orElse(Duration.ZERO)
                .toMillis();
    }

    private void press(OpenWindow.Control control) {
        robot.mouseMove(
                (int) control.bounds().getCenterX(), (int) control.bounds().getCenterY());
        robot.mousePress(java.awt.event.InputEvent.BUTTON1_DOWN_MASK);
        robot.mouseRelease(java.awt.event.InputEvent.BUTTON1_DOWN_MASK);
        await(Duration.ofMillis(700), () -> false);
        settle();
        // A menu may close before the board opens.
        if (OpenWindow.all(program).isEmpty()) {
            await(LONGEST_CHANGE, () -> !OpenWindow.all(program).isEmpty());
            settle();
        }
    }

    private void findTheBoard() {
        WayIn way = new WayIn();
        for (int step = 0; step < MOST_STEPS; step++) {
            List<OpenWindow> open = OpenWindow.all(program);
            if (open.isEmpty() || showsABoard(open)) {
                return;
            }
            OpenWindow top = open.stream()
                    .filter(one -> one.blocks() || open.stream().noneMatch(OpenWindow::blocks))
                    .reduce((older, newer) -> newer)
                    .orElseThrow();
            List<OpenWindow.Control> choices = choices(List.of(top));
            java.awt.Window swing = top.swing();
            if (swing != null
                    && open.size() > 1
                    && !(top.blocks() && choices.size() == 1)
                    && way.hasTriedAll(top, choices)) {
                java.awt.EventQueue.invokeLater(swing::dispose);
                settle();
                continue;
            }
            top.fillIn();
            // A splash screen has nothing to press, or is pressed anywhere.
            OpenWindow.Control next = way.next(top, choices).orElse(new OpenWindow.Control("", top.bounds(), false));
            report.accept(Sighting.of(Sighting.Kind.PRESSED, next.label()));
            press(next);
        }
    }

    private static boolean showsABoard(List<OpenWindow> open) {
        return open.stream()
                .anyMatch(window ->
                        window.hasBoard() && (window.blocks() || open.stream().noneMatch(OpenWindow::blocks)));
    }

    private static List<OpenWindow.Control> choices(List<OpenWindow> open) {
        List<OpenWindow.Control> all =
                open.stream().flatMap(window -> window.controls().stream()).toList();
        return all.stream()
                .filter(one -> !LEAVES.matcher(one.label()).matches()
                        && (all.size() <= MOST_IN_A_MENU || one.label().length() > 1))
                .sorted(Comparator.comparing((OpenWindow.Control one) -> one.bounds().y)
                        .thenComparing(one -> one.bounds().x))
                .toList();
    }

    /** Waits until the screen stands still, or for as long as an animation may take. */
    private void settle() {
        int[] last = {};
        for (int looks = 0, same = 0; looks < 12 && same < 2; looks++) {
            robot.delay(350);
            BufferedImage now = robot.createScreenCapture(screen());
            int[] pixels = ((java.awt.image.DataBufferInt) now.getRaster().getDataBuffer()).getData();
            same = Arrays.equals(last, pixels) ? same + 1 : 0;
            last = pixels;
        }
    }

    private static Rectangle screen() {
        return new Rectangle(java.awt.Toolkit.getDefaultToolkit().getScreenSize());
    }

    private void describe(List<OpenWindow> open) throws IOException {
        if (showsABoard(open)) {
            report.accept(Sighting.of(Sighting.Kind.BOARD, ""));
        }
        for (OpenWindow window : open) {
            report.accept(Sighting.of(Sighting.Kind.WINDOW, window.title()));
            window.controls().stream()
                    .map(OpenWindow.Control::label)
                    .filter(label -> !label.isEmpty())
                    .distinct()
                    .forEach(label -> report.accept(Sighting.of(Sighting.Kind.BUTTON, label)));
            window.menus().forEach(label -> report.accept(Sighting.of(Sighting.Kind.MENU, label)));
        }
        Optional<Rectangle> area = open.stream()
                .map(OpenWindow::bounds)
                .reduce(Rectangle::union)
                .map(screen()::intersection)
                .filter(part -> !part.isEmpty());
        if (area.isPresent()) {
            ByteArrayOutputStream png = new ByteArrayOutputStream();
            javax.imageio.ImageIO.write(robot.createScreenCapture(area.get()), "png", png);
            report.accept(new Sighting(Sighting.Kind.PICTURE, png.toByteArray()));
        }
    }
}
