package arbiter.sandbox.worker;

import arbiter.sandbox.protocol.Effect;
import arbiter.sandbox.worker.standin.Audience;
import arbiter.sandbox.worker.standin.Dialogs;
import java.awt.AWTEvent;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dialog;
import java.awt.EventQueue;
import java.awt.Toolkit;
import java.awt.Window;
import java.awt.event.HierarchyEvent;
import java.awt.event.WindowEvent;
import java.awt.event.WindowListener;
import java.lang.reflect.InvocationTargetException;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JDialog;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import javax.swing.JScrollBar;
import javax.swing.JSpinner;
import javax.swing.JTextField;
import javax.swing.WindowConstants;

/** Looks after a program's windows on a real display, where nobody is there to close them. */
final class RealWindows {
    /** Otherwise it is the one that the user is working at. */
    private static final boolean PRIVATE_DISPLAY = System.getenv(WorkerMain.PRIVATE_DISPLAY) != null;

    private static final int OUT_OF_SIGHT = -20_000;

    private RealWindows() {}

    static void attend() {
        JFrame first = new JFrame();
        first.pack();
        first.dispose();
        Toolkit.getDefaultToolkit()
                .addAWTEventListener(
                        event -> {
                            if (event instanceof HierarchyEvent change
                                    && change.getChanged() instanceof Window window
                                    && window.equals(change.getComponent())) {
                                changed(window);
                            }
                        },
                        AWTEvent.HIERARCHY_EVENT_MASK);
    }

    static void startJavaFx(ClassLoader program) {
        try {
            Class<?> platform = Class.forName("javafx.application.Platform", true, program);
            platform.getMethod("setImplicitExit", boolean.class).invoke(null, false);
            platform.getMethod("startup", Runnable.class).invoke(null, (Runnable) () -> {});
        } catch (ReflectiveOperationException absent) {
            // A case that needs it then fails in JavaFX, and the mark is held.
        }
    }

    private static void changed(Window window) {
        Audience.notice(Effect.WINDOW);
        if (!PRIVATE_DISPLAY) {
            window.setAutoRequestFocus(false);
            window.setLocation(OUT_OF_SIGHT, OUT_OF_SIGHT);
        }
        if (window instanceof Dialog dialog
                && dialog.isModal()
                && dialog.isShowing()
                && !(mayCloseItself(dialog) && Audience.agrees())) {
            answerOnceItBlocks(dialog, Thread.currentThread(), Audience.agrees());
        }
    }

    /** One with no button and no close box that works is likely to ask for patience. To accept that is to wait. */
    private static boolean mayCloseItself(Dialog dialog) {
        return parts(dialog, JButton.class).findAny().isEmpty()
                && dialog instanceof JDialog swing
                && (swing.isUndecorated() || swing.getDefaultCloseOperation() == WindowConstants.DO_NOTHING_ON_CLOSE);
    }

    /** A dialog that is closed before its opener has begun to wait leaves it waiting for ever. */
    private static void answerOnceItBlocks(Dialog dialog, Thread opener, boolean accepts) {
        if (dialog.isShowing()) {
            EventQueue.invokeLater(() -> {
                if (Stream.of(opener.getStackTrace())
                        .anyMatch(frame -> frame.getClassName().equals("java.awt.WaitDispatchSupport"))) {
                    // After the events of its opening, with which it may reset itself.
                    EventQueue.invokeLater(() -> answer(dialog, accepts));
                } else {
                    answerOnceItBlocks(dialog, opener, accepts);
                }
            });
        }
    }

    /** To accept is to fill in what is blank, as {@link Dialogs} does, and press the default button or else the first. */
    private static void answer(Dialog dialog, boolean accepts) {
        try {
            if (!accepts) {
                dialog.dispatchEvent(new WindowEvent(dialog, WindowEvent.WINDOW_CLOSING));
            } else if (parts(dialog, JFileChooser.class).findAny().isEmpty()) {
                parts(dialog, JTextField.class)
                        .filter(field -> field.getText().isEmpty())
                        .forEach(field -> field.setText(Dialogs.showInputDialog()));
                Stream.concat(
                                parts(dialog, JButton.class).filter(JButton::isDefaultButton),
                                parts(dialog, JButton.class))
                        .findFirst()
                        .ifPresent(button -> button.doClick(0));
            }
        } finally {
            dialog.setVisible(false);
        }
    }

    private static <T> Stream<T> parts(Component part, Class<T> kind) {
        if (kind.isInstance(part)) {
            return Stream.of(kind.cast(part));
        }
        return part instanceof Container container
                        && !(part instanceof JComboBox || part instanceof JScrollBar || part instanceof JSpinner)
                ? Stream.of(container.getComponents()).flatMap(inner -> parts(inner, kind))
                : Stream.empty();
    }

    /** An open window keeps its game alive. The program is not told, as it might exit. */
    static void closeAll() {
        try {
            EventQueue.invokeAndWait(() -> {
                for (Window window : Window.getWindows()) {
                    if (window.isDisplayable()) {
                        for (WindowListener listener : window.getWindowListeners()) {
                            window.removeWindowListener(listener);
                        }
                        window.dispose();
                    }
                }
            });
        } catch (InterruptedException | InvocationTargetException ofTheProgram) {
            // Its windows stay, and at worst fill this worker, which is then replaced.
        }
    }
}
