package arbiter.sandbox.protocol;

/** A limit, other than time, that a program can break. */
public enum Limit {
    INPUT,
    OUTPUT,
    PROCESSES,
    THREADS,
    MEMORY,
    FILES,
    CHANNEL_CLOSED,
    CHANNEL_GARBLED,
    ONE_REPLY_A_CALL
}
