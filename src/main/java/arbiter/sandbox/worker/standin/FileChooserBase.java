package arbiter.sandbox.worker.standin;

import java.awt.Component;
import javax.swing.JComponent;
import javax.swing.JFileChooser;

/** What the stand-in for {@code JFileChooser} is built on. Nobody picks a file. */
public class FileChooserBase extends JComponent {
    private static final long serialVersionUID = 1L;

    public FileChooserBase() {}

    public int showDialog(Component parent, String button) {

        return JFileChooser.CANCEL_OPTION;
    }

    public int showOpenDialog(Component parent) {
        return showDialog(parent, "");
    }

    public int showSaveDialog(Component parent) {
        return showDialog(parent, "");
    }
}
