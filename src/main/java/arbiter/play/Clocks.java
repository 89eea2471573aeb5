package arbiter.play;

import arbiter.game.Side;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;

/** The time that each side has left. One clock runs at most. */
public final class Clocks {
    private final long[] left = new long[2];
    private Optional<Side> running = Optional.empty();
    private long since;

    public Clocks(Duration each) {
        Arrays.fill(left, each.toNanos());
    }

    /** @param now as {@link System#nanoTime} gives it, here and below */
    public void run(Optional<Side> side, long now) {
        running.ifPresent(old -> left[old.ordinal()] -= now - since);
        running = side;
        since = now;
    }

    public Duration left(Side side, long now) {
        return Duration.ofNanos(
                Math.max(0, left[side.ordinal()] - (running.equals(Optional.of(side)) ? now - since : 0)));
    }
}
