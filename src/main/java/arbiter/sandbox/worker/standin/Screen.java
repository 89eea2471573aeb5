package arbiter.sandbox.worker.standin;

import arbiter.sandbox.protocol.Effect;
import java.awt.Component;
import java.awt.Container;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.DisplayMode;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsDevice;
import java.awt.GridLayout;
import java.awt.Insets;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.InputEvent;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import javax.swing.ImageIcon;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JRootPane;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Stands in for what Swing and AWT ask of a display. */
public final class Screen {
    private static final Set<javax.swing.Timer> TIMERS = ConcurrentHashMap.newKeySet();

    private Screen() {}

    /** Loads the parts of Swing that a laptop has loaded before a game starts, so that no case pays for them. */
    public static void warmUp() {
        JPanel panel = new JPanel(new GridLayout(1, 1));
        for (JComponent part : List.of(
                new JRootPane(),
                new JLabel("<html>a"),
                new JButton("a"),
                new JTextField("a"),
                new JScrollPane(new JTextArea("a")),
                new JTable(1, 1),
                new JMenuBar(),
                new JMenu("a"),
                new JMenuItem("a"),
                new JComboBox<String>(),
                new JLabel(new ImageIcon(new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB))))) {
            panel.add(part);
        }
        panel.getPreferredSize();
        orBlank(null).drawString("a", 0, 0);
        SwingUtilities.invokeLater(panel::revalidate);
    }

    /** An animation that an earlier case started would use a later one's time, and keep its game alive. */
    public static void stopTimers() {
        for (javax.swing.Timer timer : TIMERS) {
            timer.stop();
        }
        TIMERS.clear();
    }

    public static void start(javax.swing.Timer timer) {
        TIMERS.add(timer);
        timer.start();
    }

    /** A component that is not on a screen has no graphics, and programs do not expect that. */
    public static Graphics orBlank(@Nullable Graphics graphics) {
        return graphics != null ? graphics : new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB).getGraphics();
    }

    public static @Nullable Container getWindowAncestor(Component part) {
        Container window = part.getParent();
        while (window != null && !(window instanceof WindowBase)) {
            window = window.getParent();
        }
        return window;
    }

    public static @Nullable Container windowForComponent(Component part) {
        return getWindowAncestor(part);
    }

    public static Dimension getScreenSize() {
        return getMaximumWindowBounds().getSize();
    }

    public static Rectangle getMaximumWindowBounds() {
        return new Rectangle(1920, 1080);
    }

    public static Point getCenterPoint() {
        return new Point(960, 540);
    }

    public static int getScreenResolution() {
        return 96;
    }

    public static Insets getScreenInsets() {
        return new Insets(0, 0, 0, 0);
    }

    public static int getMenuShortcutKeyMask() {
        return InputEvent.CTRL_DOWN_MASK;
    }

    public static int getMenuShortcutKeyMaskEx() {
        return InputEvent.CTRL_DOWN_MASK;
    }

    public static Cursor createCustomCursor() {
        return Cursor.getDefaultCursor();
    }

    public static GraphicsDevice getDefaultScreenDevice() {
        return ((Graphics2D) orBlank(null)).getDeviceConfiguration().getDevice();
    }

    public static GraphicsDevice[] getScreenDevices() {
        return new GraphicsDevice[] {getDefaultScreenDevice()};
    }

    public static DisplayMode getDisplayMode() {
        return new DisplayMode(1920, 1080, 32, 60);
    }

    /** Windows' own look is on no other system. */
    public static void setLookAndFeel(String name)
            throws ReflectiveOperationException, javax.swing.UnsupportedLookAndFeelException {
        if (!name.startsWith("com.sun.java.swing.plaf.windows.")) {
            javax.swing.UIManager.setLookAndFeel(name);
        }
    }

    public static void noticeAWindow() {
        Audience.notice(Effect.WINDOW);
    }

    public static void setDragEnabled() {}

    public static void show() {}
}
