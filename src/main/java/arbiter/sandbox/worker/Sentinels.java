package arbiter.sandbox.worker;

import arbiter.sandbox.protocol.Signal;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** The worker's own threads, which watch the one that runs the student's code. */
final class Sentinels {
    private static final int MOST_IDLE_THREADS = 16;
    private static final int LOOK_EVERY_MILLIS = 50;

    private final Thread main = Thread.currentThread();
    private final ThreadGroup own = new ThreadGroup(main.getThreadGroup().getParent(), "sentinels");
    private final Outbox outbox;
    private volatile boolean tracing;
    private boolean tracerStarted;

    Sentinels(Outbox outbox) {
        this.outbox = outbox;
    }

    void install() {
        Runtime.getRuntime().addShutdownHook(new Thread(own, this::reportExit));
        daemon(Sentinels::dieWithGrader);
    }

    /** While this is on, the grader is told where the program is, so that it can say where a loop was. */
    void trace(boolean on) {
        tracing = on;
        if (on && !tracerStarted) {
            tracerStarted = true;
            daemon(this::reportWhere);
        }
    }

    /**
     * Whether the program left threads behind that would use later cases' time or room.
     *
     * @param display whether windows are real, so that the toolkit's threads have work of their own
     */
    boolean strayThreads(boolean display) {
        if (Thread.activeCount() == 1) {
            return false;
        }
        Thread[] threads = new Thread[MOST_IDLE_THREADS];
        int count = Thread.enumerate(threads);
        boolean stray = count == threads.length;
        for (int i = 0; i < count && !stray; i++) {
            stray = !threads[i].equals(main)
                    && !threads[i].getName().startsWith("Image Fetcher")
                    && !(display && threads[i].getName().matches("(AWT-|JavaFX|Quantum|Gtk|Basic L&F|Image).*"))
                    && threads[i].getState() == Thread.State.RUNNABLE
                    && staysBusy(threads[i]);
        }
        return stray;
    }

    private static boolean staysBusy(Thread thread) {
        try {
            // Swing's thread may be loading classes for a repaint.
            thread.join(10);
            for (int i = 0;
                    i < 20 && thread.getName().startsWith("AWT-") && thread.getState() == Thread.State.RUNNABLE;
                    i++) {
                thread.join(5);
            }
        } catch (InterruptedException e) {
            return true;
        }
        // One that waits on a socket counts as runnable too.
        return thread.getState() == Thread.State.RUNNABLE
                && Stream.of(thread.getStackTrace())
                        .limit(1)
                        .noneMatch(frame ->
                                frame.isNativeMethod() && frame.getClassName().startsWith("sun.nio."));
    }

    void daemon(Runnable work) {
        Thread thread = new Thread(own, work);
        thread.setDaemon(true);
        thread.start();
    }

    private void reportExit() {
        outbox.send(new Signal.Exited(Throwables.studentFrames(main.getStackTrace())));
        Runtime.getRuntime().halt(1);
    }

    private void reportWhere() {
        while (true) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(LOOK_EVERY_MILLIS));
            if (tracing) {
                outbox.send(new Signal.Where(Throwables.studentFrames(main.getStackTrace())));
            }
        }
    }

    /** Once connected, the grader writes nothing to the real standard input, so its end means that the grader is gone. */
    private static void dieWithGrader() {
        try {
            new FileInputStream(FileDescriptor.in).transferTo(OutputStream.nullOutputStream());
        } catch (IOException closed) {
            // As good as its end.
        }
        Runtime.getRuntime().halt(1);
    }
}
