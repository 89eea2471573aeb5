package arbiter.game;

import java.time.Duration;
import org.apiguardian.api.API;

/** How well the machine plays. */
@API(status = API.Status.STABLE)
public enum Level {
    EASY,
    MEDIUM,
    HARD;

    /** Leaves room within two seconds for a slow start and a collection. */
    public static final Duration THINKING_TIME = Duration.ofMillis(1600);
}
