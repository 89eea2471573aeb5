package arbiter.game;

import java.time.Duration;

/** How well the machine plays. */
public enum Level {
    EASY,
    MEDIUM,
    HARD;

    /** Leaves room within two seconds for a slow start and a collection. */
    public static final Duration THINKING_TIME = Duration.ofMillis(1600);
}
