package arbiter.sandbox;

import java.util.Locale;

/** How well a worker is kept from the machine. */
public enum Isolation {
    /** Its own namespaces: no network, and no files but the JDK and the submission. */
    BUBBLEWRAP,
    /** Another user, for a container in which we are root and bubblewrap cannot start. */
    UNPRIVILEGED,
    /** Limits on time, memory and output only. */
    PROCESS;

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
