package arbiter.ai;

import java.time.Duration;

/** How well the machine plays. */
public enum Level {
    EASY(1, 150),
    MEDIUM(3, 15),
    HARD(64, 0);

    /** Leaves room within two seconds for a slow start and a collection. */
    static final Duration THINKING_TIME = Duration.ofMillis(1600);

    final int depth;
    /** The most by which it may misjudge a position, in hundredths of a pawn. */
    final int noise;

    Level(int depth, int noise) {
        this.depth = depth;
        this.noise = noise;
    }
}
