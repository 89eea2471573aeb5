package arbiter.play.swing;

import arbiter.play.Words;
import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GridLayout;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.DefaultListCellRenderer;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import javax.swing.ListCellRenderer;
import org.jspecify.annotations.Nullable;

/** The look that all the screens share. Nothing that a user typed is ever read as HTML. */
final class Ui {
    private Ui() {}

    static void theme(boolean dark) {
        FlatLaf.setGlobalExtraDefaults(Map.of(
                "@accentColor",
                dark ? "#D9614F" : "#B3392B",
                "@background",
                dark ? "#22201E" : "#F3EFE7",
                "Button.arc",
                "10",
                "Component.arc",
                "8"));
        FlatLaf.setup(dark ? new FlatDarkLaf() : new FlatLightLaf());
    }

    static Color alarm() {
        return new Color(FlatLaf.isLafDark() ? 0xFF8A7A : 0xB3261E);
    }

    static <C extends JComponent> C styled(C component, String style) {
        component.putClientProperty(FlatClientProperties.STYLE, style);
        return component;
    }

    /** @param font such as {@code bold +4} */
    static JLabel label(String text, String font) {
        JLabel label = styled(new JLabel(), "font: " + font);
        label.putClientProperty("html.disable", true);
        label.setText(text);
        return label;
    }

    static JLabel soft(String text) {
        return styled(label(text, "+0"), "foreground: $Label.disabledForeground");
    }

    static JTextArea paragraph(String text) {
        JTextArea area = styled(new JTextArea(text), "font: $Label.font");
        area.setEditable(false);
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        area.setOpaque(false);
        return area;
    }

    static JButton button(Words words, String key, Runnable action) {
        JButton button = new JButton(words.get(key));
        button.setName(key);
        button.addActionListener(event -> action.run());
        return button;
    }

    static JButton primary(JButton button) {
        return styled(
                button,
                "background: $Component.accentColor; foreground: #fff; focusedBackground: $Component.accentColor; borderWidth: 0; font: bold");
    }

    static <T> JComboBox<T> choice(String name, List<T> values, T chosen, Function<T, String> label) {
        JComboBox<T> box = new JComboBox<>();
        values.forEach(box::addItem);
        box.setSelectedItem(chosen);
        box.setName(name);
        box.setRenderer(renderer(label));
        return box;
    }

    static <T> T chosen(JComboBox<T> box) {
        return box.getItemAt(Math.max(0, box.getSelectedIndex()));
    }

    static <T> ListCellRenderer<T> renderer(Function<T, String> label) {
        DefaultListCellRenderer plain = new DefaultListCellRenderer();
        plain.putClientProperty("html.disable", true);
        return (list, value, index, selected, focused) -> plain.getListCellRendererComponent(
                list, value == null ? "" : label.apply(value), index, selected, false);
    }

    static JPanel grid(int rows, int columns, int gap, Component... parts) {
        JPanel panel = new JPanel(new GridLayout(rows, columns, gap, gap));
        panel.setOpaque(false);
        Stream.of(parts).forEach(panel::add);
        return panel;
    }

    /** The middle part takes the room that the other two leave. */
    static JPanel column(@Nullable Component top, Component middle, @Nullable Component bottom) {
        return around(middle, top, BorderLayout.NORTH, bottom, BorderLayout.SOUTH);
    }

    static JPanel row(@Nullable Component left, Component middle, @Nullable Component right) {
        return around(middle, left, BorderLayout.WEST, right, BorderLayout.EAST);
    }

    private static JPanel around(
            Component middle, @Nullable Component before, String beforeAt, @Nullable Component after, String afterAt) {
        JPanel panel = new JPanel(new BorderLayout(10, 10));
        panel.setOpaque(false);
        panel.add(middle);
        Optional.ofNullable(before).ifPresent(part -> panel.add(part, beforeAt));
        Optional.ofNullable(after).ifPresent(part -> panel.add(part, afterAt));
        return panel;
    }

    static JPanel card(Component content) {
        JPanel card = styled(
                new JPanel(new BorderLayout()),
                "arc: 14; background: " + (FlatLaf.isLafDark() ? "#2F2C29" : "#FFFDF9"));
        card.add(content);
        return padded(card, 12);
    }

    static <C extends JComponent> C padded(C component, int gap) {
        component.setBorder(BorderFactory.createEmptyBorder(gap, gap, gap, gap));
        return component;
    }

    static JScrollPane scrolling(JComponent content) {
        JScrollPane pane = padded(new JScrollPane(content), 0);
        pane.setOpaque(false);
        pane.getViewport().setOpaque(false);
        return pane;
    }

    static void key(JComponent component, int when, String stroke, Runnable action) {
        component.registerKeyboardAction(event -> action.run(), KeyStroke.getKeyStroke(stroke), when);
    }

    static Icon icon(int width, int height, BiConsumer<Graphics2D, Component> painter) {
        return new Icon() {
            @Override
            public void paintIcon(Component owner, Graphics graphics, int x, int y) {
                Graphics2D g = BoardView.smooth(graphics);
                g.translate(x, y);
                painter.accept(g, owner);
                g.dispose();
            }

            @Override
            public int getIconWidth() {
                return width;
            }

            @Override
            public int getIconHeight() {
                return height;
            }
        };
    }

    /** Pieces in a row, which overlap once there are more than eight. */
    static Icon pieceIcon(PiecePainter painter, String letters, int size) {
        double pitch = size * Math.min(1, 8.0 / Math.max(1, letters.length()));
        return icon((int) (pitch * Math.max(0, letters.length() - 1)) + size, size, (g, owner) -> {
            for (int i = 0; i < letters.length(); i++) {
                if (painter.figures()) {
                    g.setColor(new Color(0xDDB985));
                    g.fill(Symbols.circle(size / 2.0 + i * pitch, size / 2.0, size / 2.0));
                }
                painter.paint(
                        g,
                        letters.charAt(i),
                        new Point2D.Double(size / 2.0 + i * pitch, size * 0.47),
                        painter.figures() ? size * 0.85 : size,
                        1);
            }
        });
    }
}
