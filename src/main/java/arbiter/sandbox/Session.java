package arbiter.sandbox;

import arbiter.api.Square;
import arbiter.worker.Wire;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One submission's run of workers: a new one starts whenever the last has died or is unfit to go on. */
public final class Session implements AutoCloseable {
    @SuppressWarnings("ArrayRecordComponent")
    private record Request(byte[] heading, byte[] encodedCase) {}

    private final Supplier<Worker> starter;
    private final Deque<Request> pending = new ArrayDeque<>();
    private @Nullable Worker worker;
    private Set<String> declined = Set.of();

    public Session(Sandbox sandbox, Program program, List<Square> squares, long heapBytes) {
        starter = () -> new Worker(sandbox, program, squares, heapBytes, List.of());
    }

    /** The places of the questions that get no, in the cases sent from now on. */
    public void decline(Set<String> questions) {
        declined = questions;
    }

    /** Queues a case. The worker runs ahead through the queue while the grader judges. */
    public void send(Wire.Mode mode, byte[] encodedCase) {
        byte[] heading = Wire.heading(mode, declined);
        pending.add(new Request(heading, encodedCase));
        if (worker != null) {
            worker.send(heading, encodedCase);
        }
    }

    /** The outcome of the oldest case in the queue. */
    public Attempt next(Duration limit) {
        Worker current = running();
        pending.remove();
        Attempt attempt = current.next(limit);
        if (attempt.stop().isPresent() || !attempt.leftover().isEmpty()) {
            retire();
        }
        return attempt;
    }

    public Attempt run(Wire.Mode mode, byte[] encodedCase, Duration limit) {
        send(mode, encodedCase);
        return next(limit);
    }

    /** Runs a part of a case that more calls will follow, so threads left running are no reason for a new worker. */
    Attempt runPart(Wire.Mode mode, byte[] encodedCalls, Duration limit) {
        Worker current = running();
        current.send(Wire.heading(mode, declined), encodedCalls);
        Attempt attempt = current.next(limit);
        if (attempt.stop().isPresent() || attempt.leftover().equals("memory")) {
            retire();
        }
        return attempt;
    }

    private Worker running() {
        if (worker == null) {
            Worker started = starter.get();
            pending.forEach(request -> started.send(request.heading(), request.encodedCase()));
            worker = started;
        }
        return worker;
    }

    private void retire() {
        Worker retiring = worker;
        worker = null;
        if (retiring != null) {
            retiring.close();
        }
    }

    /** Forgets the queue and ends the worker. The next case starts a new one. */
    public void reset() {
        pending.clear();
        retire();
    }

    @Override
    public void close() {
        reset();
    }
}
