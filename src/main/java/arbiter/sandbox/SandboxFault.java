package arbiter.sandbox;

/** A fault of ours or of the machine. It must never be counted against a student. */
public final class SandboxFault extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public SandboxFault(String message) {
        super(message);
    }

    SandboxFault(String message, Throwable cause) {
        super(message + ": " + cause, cause);
    }
}
