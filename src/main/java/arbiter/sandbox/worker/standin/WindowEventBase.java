package arbiter.sandbox.worker.standin;

import java.awt.Container;
import java.awt.event.ComponentEvent;

/** What the stand-in for {@code WindowEvent} is built on. It reaches no listener. */
public class WindowEventBase extends ComponentEvent {
    private static final long serialVersionUID = 1L;

    public WindowEventBase() {
        super(new Container(), 0);
    }
}
