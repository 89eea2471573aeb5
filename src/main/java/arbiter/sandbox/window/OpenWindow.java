package arbiter.sandbox.window;

import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A window on the screen, of Swing or JavaFX, and what can be pressed in it. */
record OpenWindow(String title, Rectangle bounds, List<Control> controls, List<String> menus) {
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
                        new ArrayList<>());
                found.collect(window);
                open.add(found);
            }
        }
        return open;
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
