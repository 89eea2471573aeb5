package arbiter.sandbox.window;

import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A window on the screen, of Swing or JavaFX, and what can be pressed in it.
 *
 * @param swing null for JavaFX's
 */
record OpenWindow(
        String title,
        Rectangle bounds,
        List<Control> controls,
        List<String> menus,
        boolean hasBoard,
        java.awt.@Nullable Window swing) {
    /** Fewer parts of one size may be a menu. */
    static final int FEWEST_SQUARES = 14;

    private static final int SMALLEST_BOARD = 280;

    /** @param isButton false for a picture or a label that listens to the mouse */
    record Control(String label, Rectangle bounds, boolean isButton) {}

    static List<OpenWindow> all(ClassLoader program) {
        List<OpenWindow> open = new ArrayList<>(JavaFxWindows.all(program));
        for (java.awt.Window window : java.awt.Window.getWindows()) {
            if (window.isShowing()) {
                OpenWindow found = new OpenWindow(
                        Objects.toString(
                                window instanceof java.awt.Frame frame
                                        ? frame.getTitle()
                                        : window instanceof java.awt.Dialog dialog ? dialog.getTitle() : "",
                                ""),
                        window.getBounds(),
                        new ArrayList<>(),
                        new ArrayList<>(),
                        shown(window).anyMatch(OpenWindow::isBoard),
                        window);
                found.collect(window);
                open.add(found);
            }
        }
        return open;
    }

    boolean blocks() {
        return swing instanceof java.awt.Dialog dialog && dialog.isModal();
    }

    private static Stream<java.awt.Component> shown(java.awt.Component part) {
        return !part.isShowing()
                ? Stream.empty()
                : Stream.concat(
                        Stream.of(part),
                        part instanceof java.awt.Container container
                                ? Stream.of(container.getComponents()).flatMap(OpenWindow::shown)
                                : Stream.empty());
    }

    /** A large part that holds many squares, or that its author has made to listen to the mouse and has put no button on. */
    private static boolean isBoard(java.awt.Component part) {
        if (Math.min(part.getWidth(), part.getHeight()) < SMALLEST_BOARD) {
            return false;
        }
        boolean squares = part instanceof java.awt.Container container
                && Stream.of(container.getComponents())
                        .filter(java.awt.Component::isShowing)
                        .collect(Collectors.groupingBy(java.awt.Component::getSize, Collectors.counting()))
                        .values()
                        .stream()
                        .anyMatch(count -> count >= FEWEST_SQUARES);
        return squares
                || (!part.getClass().getModule().isNamed()
                        && part.getMouseListeners().length > 0
                        && shown(part).noneMatch(inner -> inner instanceof javax.swing.AbstractButton));
    }

    /** Types a name into the first field of a form, and one password into the others. */
    void fillIn() {
        List<javax.swing.JTextField> fields = Stream.ofNullable(swing)
                .flatMap(OpenWindow::shown)
                .filter(part -> part instanceof javax.swing.JTextField field && field.isEditable())
                .map(javax.swing.JTextField.class::cast)
                .sorted(Comparator.comparing(
                                (javax.swing.JTextField field) -> field instanceof javax.swing.JPasswordField)
                        .thenComparing(field -> field.getLocationOnScreen().y))
                .toList();
        for (int i = 0; i < fields.size(); i++) {
            javax.swing.JTextField field = fields.get(i);
            String typed = i == 0 ? "player1" : "Player22";
            // A number that is offered is a setting.
            if (!field.getText().matches("\\d+")) {
                java.awt.EventQueue.invokeLater(() -> field.setText(typed));
            }
        }
    }

    private void collect(java.awt.Component part) {
        if (part instanceof javax.swing.JMenuItem item) {
            addMenu(item, "");
        } else if (part.isShowing() && part.getWidth() > 0 && part.getHeight() > 0) {
            boolean isButton = part instanceof javax.swing.AbstractButton || part instanceof java.awt.Button;
            if (part.isEnabled()
                    && (isButton || (part instanceof javax.swing.JLabel && part.getMouseListeners().length > 0))) {
                controls.add(
                        new Control(label(part), new Rectangle(part.getLocationOnScreen(), part.getSize()), isButton));
            } else if (part instanceof java.awt.Container container
                    && !(part instanceof javax.swing.JScrollBar)
                    && !(part instanceof javax.swing.JComboBox)) {
                Stream.of(container.getComponents()).forEach(this::collect);
            }
        }
    }

    private void addMenu(javax.swing.JMenuItem item, String above) {
        if (item instanceof javax.swing.JMenu menu && menu.getItemCount() > 0) {
            IntStream.range(0, menu.getItemCount())
                    .mapToObj(menu::getItem)
                    .filter(Objects::nonNull)
                    .forEach(inner -> addMenu(inner, above + label(menu) + " > "));
        } else {
            menus.add(above + label(item));
        }
    }

    private static String label(java.awt.Component part) {
        return Objects.toString(part.getAccessibleContext().getAccessibleName(), "")
                .strip();
    }
}
