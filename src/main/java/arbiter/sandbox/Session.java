package arbiter.sandbox;

import arbiter.api.Square;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Request;
import arbiter.sandbox.protocol.Signal;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One submission's run of workers: a new one starts whenever the last has died or is unfit to go on. */
public final class Session implements AutoCloseable {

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
    public void send(Request.Mode mode, List<Call> calls) {
        Request request = new Request(mode, declined, calls);
        pending.add(request);
        if (worker != null) {
            worker.send(request);
        }
    }

    /** The outcome of the oldest case in the queue. */
    public Attempt next(Duration limit) {
        Worker current = running();
        pending.remove();
        Attempt attempt = current.next(limit);
        if (attempt.spentTheWorker()) {
            retire();
        }
        return attempt;
    }

    public Attempt run(Request.Mode mode, List<Call> calls, Duration limit) {
        send(mode, calls);
        return next(limit);
    }

    /** Runs a part of a case that more calls will follow, so threads left running are no reason for a new worker. */
    Attempt runPart(Request.Mode mode, Call call, Duration limit) {
        Worker current = running();
        current.send(new Request(mode, declined, List.of(call)));
        Attempt attempt = current.next(limit);
        if (attempt.stop().isPresent() || attempt.leftover() == Signal.Leftover.MEMORY) {
            retire();
        }
        return attempt;
    }

    private Worker running() {
        if (worker == null) {
            Worker started = starter.get();
            pending.forEach(started::send);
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
