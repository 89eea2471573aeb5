package arbiter.sandbox.protocol;

/** Something that a person at the computer would have seen or heard. */
public enum Effect {
    WINDOW,
    MESSAGE,
    QUESTION,
    SOUND
}
