package arbiter.sandbox.protocol;

/** Something that a person at the computer would have seen or heard. */
public enum Effect {
    WINDOW,
    MESSAGE,
    QUESTION,
    SOUND,
    /** An exception from the loading of a class, or from the screen, the files or the network, which may not be thrown on a laptop. */
    OBSTACLE
}
