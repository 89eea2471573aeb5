package arbiter.sandbox;

import arbiter.sandbox.protocol.Limit;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Holds one case to its limits. The time counted is CPU time plus the time that the program chose to sleep, so waiting
 * for a core on a busy machine costs nothing. Counting starts at the first tick: most cases are never sampled at all.
 */
final class Watchdog {
    static final Duration TICK = Duration.ofMillis(20);
    static final int MOST_PROCESSES = 8;
    static final int MOST_THREADS = 64;
    private static final long MEMORY_BESIDE_HEAP = 320L << 20;
    private static final int WALL_FACTOR = Usage.DETAILED ? 120 : 10;

    private final Process process;
    private final @Nullable Display display;
    private final Duration limit;
    private final long heapBytes;
    private final boolean scratchUncapped;
    private final long started = System.nanoTime();
    private long lastTick = started;
    private @Nullable Duration cpuAtStart;
    private final Duration toStart;
    private Duration uncharged = Duration.ZERO;
    private Duration cpu = Duration.ZERO;
    private Duration slept = Duration.ZERO;

    /** @param toStart how much of the time in which games are made is not charged */
    Watchdog(
            Process process,
            @Nullable Display display,
            Duration limit,
            Duration toStart,
            long heapBytes,
            boolean scratchUncapped) {
        this.scratchUncapped = scratchUncapped;
        this.process = process;
        this.display = display;
        this.limit = limit;
        this.toStart = toStart;
        this.heapBytes = heapBytes;
    }

    Duration used() {
        return cpu.plus(slept).minus(uncharged);
    }

    Duration uncharged() {
        return uncharged;
    }

    boolean due() {
        return System.nanoTime() - lastTick >= TICK.toNanos();
    }

    /**
     * @param frames where the program was last seen
     * @param starting whether it is making a game
     */
    Optional<Stop> tick(List<String> frames, boolean starting) {
        Duration before = used();
        lastTick = System.nanoTime();
        Usage usage = Usage.of(process);
        if (cpuAtStart == null) {
            cpuAtStart = usage.cpu();
        } else if (usage.asleep()
                && (display == null || Usage.of(display.server()).asleep())) {
            // To wait for a display that is busy is not the program's choice.
            slept = slept.plus(TICK);
        }
        cpu = Collections.max(List.of(cpu, usage.cpu().minus(cpuAtStart)));
        if (starting) {
            uncharged = Collections.min(List.of(toStart, uncharged.plus(used()).minus(before)));
        }
        if (usage.processes() > MOST_PROCESSES) {
            return exceeded(Limit.PROCESSES, frames);
        }
        if (usage.threads() > MOST_THREADS) {
            return exceeded(Limit.THREADS, frames);
        }
        if (usage.residentBytes() > heapBytes + MEMORY_BESIDE_HEAP) {
            return exceeded(Limit.MEMORY, frames);
        }
        if (scratchUncapped && Bubblewrap.scratchUsed(process) > Bubblewrap.SCRATCH_BYTES) {
            return exceeded(Limit.FILES, frames);
        }
        if (used().compareTo(limit) >= 0) {
            return Optional.of(new Stop.TimedOut(limit, slept.compareTo(cpu) > 0, frames));
        }
        if (lastTick - started
                < Math.max(limit.toNanos(), TimeUnit.MILLISECONDS.toNanos(500)) * WALL_FACTOR
                        + (starting ? toStart : uncharged).toNanos() * WALL_FACTOR / 10) {
            return Optional.empty();
        }
        if (Usage.DETAILED) {
            throw new SandboxFault("The machine was too busy to give a case its CPU time.");
        }
        return Optional.of(new Stop.TimedOut(limit, true, frames));
    }

    private static Optional<Stop> exceeded(Limit broken, List<String> frames) {
        return Optional.of(new Stop.Exceeded(broken, frames));
    }
}
