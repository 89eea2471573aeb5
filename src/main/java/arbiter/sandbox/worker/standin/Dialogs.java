package arbiter.sandbox.worker.standin;

import arbiter.sandbox.protocol.Effect;
import java.awt.Component;
import javax.swing.Icon;
import javax.swing.JOptionPane;
import org.jspecify.annotations.Nullable;

/** Stands in for {@code JOptionPane}. A method without parameters serves every overload that has no match of its own. */
public final class Dialogs {
    private Dialogs() {}

    public static void showMessageDialog() {
        Audience.notice(Effect.MESSAGE);
    }

    public static void showInternalMessageDialog() {
        showMessageDialog();
    }

    public static int showConfirmDialog() {
        return Audience.agrees() ? JOptionPane.YES_OPTION : JOptionPane.NO_OPTION;
    }

    public static int showConfirmDialog(Component parent, Object message, String title, int options) {
        int answer = showConfirmDialog();
        return answer == JOptionPane.NO_OPTION && options == JOptionPane.OK_CANCEL_OPTION
                ? JOptionPane.CANCEL_OPTION
                : answer;
    }

    public static int showConfirmDialog(Component parent, Object message, String title, int options, int kind) {
        return showConfirmDialog(parent, message, title, options);
    }

    public static int showConfirmDialog(
            Component parent, Object message, String title, int options, int kind, Icon icon) {
        return showConfirmDialog(parent, message, title, options);
    }

    public static int showInternalConfirmDialog() {
        return showConfirmDialog();
    }

    /** The first button or the second. */
    public static int showOptionDialog() {
        return showConfirmDialog();
    }

    /** The answer serves as a name and as a number. */
    public static String showInputDialog() {
        Audience.notice(Effect.MESSAGE);
        return "1";
    }

    public static Object showInputDialog(
            Component parent,
            Object message,
            String title,
            int kind,
            Icon icon,
            Object @Nullable [] choices,
            @Nullable Object offered) {
        String typed = showInputDialog();
        return offered != null ? offered : choices != null && choices.length > 0 ? choices[0] : typed;
    }
}
