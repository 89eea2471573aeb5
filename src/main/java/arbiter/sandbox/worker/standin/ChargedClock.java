package arbiter.sandbox.worker.standin;

import java.lang.management.ManagementFactory;
import java.time.Instant;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The time that a program reads: its CPU time plus the time that it chose to wait, which is what its limit counts. */
public final class ChargedClock {
    private static final long TICK_NANOS = 10_000_000;
    private static final long READ_EVERY_NANOS = 500_000;
    private static volatile @Nullable ChargedClock running;

    private final com.sun.management.OperatingSystemMXBean system =
            (com.sun.management.OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
    private final ThreadGroup program = Thread.currentThread().getThreadGroup();
    private final Instant epoch = Instant.now();
    private long waited;
    private long reading;
    private long readAt = System.nanoTime() - READ_EVERY_NANOS;
    private long changedAt = readAt;
    private long last;

    private ChargedClock() {}

    /** Until this is called, as it is not in an IDE, the clock is the real one. Gives the work of a daemon thread. */
    public static Runnable start() {
        ChargedClock clock = new ChargedClock();
        running = clock;
        return clock::countWaiting;
    }

    public static long nanoTime() {
        ChargedClock clock = running;
        return clock == null ? System.nanoTime() : clock.read();
    }

    public static long currentTimeMillis() {
        return now().toEpochMilli();
    }

    public static Instant now() {
        ChargedClock clock = running;
        return clock == null ? Instant.now() : clock.epoch.plusNanos(clock.read());
    }

    /** A search asks at every node, so the system is asked rarely. Its count moves in ticks, which real time fills in. */
    private synchronized long read() {
        long real = System.nanoTime();
        if (real - readAt >= READ_EVERY_NANOS) {
            long charged = system.getProcessCpuTime() + waited;
            changedAt = charged == reading ? changedAt : real;
            reading = charged;
            readAt = real;
        }
        last = Math.max(last + 1, reading + Math.min(real - changedAt, TICK_NANOS));
        return last;
    }

    private void countWaiting() {
        boolean wasIdle = false;
        for (long before = System.nanoTime(); ; ) {
            LockSupport.parkNanos(TICK_NANOS);
            long real = System.nanoTime();
            boolean idle = idle();
            synchronized (this) {
                waited += idle && wasIdle ? real - before : 0;
            }
            wasIdle = idle;
            before = real;
        }
    }

    private boolean idle() {
        Thread[] threads = new Thread[program.activeCount() + 1];
        int count = program.enumerate(threads);
        for (int i = 0; i < count; i++) {
            if (threads[i].getState() == Thread.State.RUNNABLE) {
                return false;
            }
        }
        return true;
    }
}
