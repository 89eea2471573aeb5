package arbiter.sandbox.worker.standin;

import java.awt.Component;
import java.awt.Container;
import java.awt.LayoutManager;
import javax.swing.JLayeredPane;
import javax.swing.JRootPane;
import javax.swing.RootPaneContainer;

/** What every stand-in for a window is built on: a container that is never shown. */
public class WindowBase extends Container {
    private static final long serialVersionUID = 1L;

    protected final JRootPane rootPane = new JRootPane();

    public WindowBase() {}

    @Override
    protected void addImpl(Component child, Object constraints, int index) {
        if (this instanceof RootPaneContainer) {
            getContentPane().add(child, constraints, index);
        } else {
            super.addImpl(child, constraints, index);
        }
    }

    @Override
    public void remove(Component child) {
        rootPane.getContentPane().remove(child);
        super.remove(child);
    }

    @Override
    public void setLayout(LayoutManager layout) {
        rootPane.getContentPane().setLayout(layout);
    }

    /** So that a program which waits for a dialog to close goes on. */
    @Override
    public boolean isVisible() {
        return false;
    }

    public JRootPane getRootPane() {
        // Attached late, since a constructor must not hand itself out.
        if (rootPane.getParent() == null) {
            super.addImpl(rootPane, null, -1);
        }
        return rootPane;
    }

    public Container getContentPane() {
        return getRootPane().getContentPane();
    }

    public void setContentPane(Container pane) {
        getRootPane().setContentPane(pane);
    }

    public JLayeredPane getLayeredPane() {
        return getRootPane().getLayeredPane();
    }

    public Component getGlassPane() {
        return getRootPane().getGlassPane();
    }
}
