package arbiter.sandbox;

import arbiter.api.Square;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import arbiter.sandbox.protocol.Request;
import arbiter.sandbox.protocol.Signal;
import arbiter.sandbox.worker.WorkerMain;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One submission's run of workers: a new one starts whenever the last has died or is unfit to go on. A worker that has
 * been sent a hidden case is sent no visible one, so nothing that a student reads can quote a hidden case.
 */
public final class Session implements AutoCloseable {

    /** Two workers of this size and the grader fit the smallest container of the hosts. */
    private static final long LARGEST_IDLE_WORKER = 150L << 20;

    private static final Duration IDLE_UNWATCHED = Duration.ofMillis(250);

    private static final Duration LONGEST_START = Duration.ofSeconds(10);
    /** A host ends a run after some minutes, so its script allows less. */
    private static final Duration ALL_STARTS = Duration.ofSeconds(Long.getLong("arbiter.startSeconds", 900));

    private static final int MOST_CRASHES_RETRIED = 8;

    private final Supplier<Worker> starter;
    private final boolean usesFiles;
    private final Set<String> ownCrashes = new HashSet<>();
    private Duration leftForStarts = ALL_STARTS;
    private boolean startLoops;
    private final Deque<Request> pending = new ArrayDeque<>();
    private @Nullable Worker worker;
    private @Nullable Worker idle;
    private long nextLookAtIdle = System.nanoTime();
    private boolean hidden;
    private Set<String> declined = Set.of();

    public Session(Sandbox sandbox, Program program, List<Square> squares, long heapBytes, Optional<Workplace> place) {
        starter = () -> place.flatMap(waiting -> waiting.take(program))
                .map(early -> new Worker(sandbox, program, squares, heapBytes, early))
                .orElseGet(() -> new Worker(sandbox, program, squares, heapBytes, List.of()));
        usesFiles = program.needs().contains(WorkerMain.Need.FILES);
    }

    /** Whether the program's starts have taken so long in all that they are now charged to its cases. */
    public boolean startsTooSlowly() {
        return leftForStarts.isZero();
    }

    /** The places of the questions that get no, in the cases sent from now on. */
    public void decline(Set<String> questions) {
        declined = questions;
    }

    /** Says whether the cases sent from now on are hidden ones. The queue must be empty. */
    public void turnTo(boolean hiddenCases) {
        if (hidden != hiddenCases) {

            Worker other = idle;
            idle = worker;
            worker = other;
            hidden = hiddenCases;
        }
    }

    /** No watchdog looks at the idle worker, in which a program's thread could still grow. A look costs more than most cases do. */
    private void dropIdleIfLarge() {
        nextLookAtIdle = System.nanoTime() + IDLE_UNWATCHED.toNanos();
        if (idle != null && idle.exceeds(LARGEST_IDLE_WORKER)) {
            idle.close();
            idle = null;
        }
    }

    /** Turns to hidden cases on the worker of the visible ones, which saves a start if no visible case is to follow. */
    public void goOnToHidden() {
        hidden = true;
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
        if (System.nanoTime() - nextLookAtIdle > 0) {
            dropIdleIfLarge();
        }
        Worker current = running();
        Attempt attempt = await(current, pending.remove(), limit);
        if (attempt.spentTheWorker()) {
            retire();
        }
        return attempt;
    }

    /** To make a game and call its {@code newGame()} is not charged, unless that has been seen not to end. */
    private Attempt await(Worker current, Request request, Duration limit) {
        Attempt attempt = current.next(
                request.calls(),
                limit,
                startLoops ? Duration.ZERO : Collections.min(List.of(LONGEST_START, leftForStarts)));
        leftForStarts = leftForStarts.minus(attempt.starting());
        startLoops |= Call.startsAt(request.calls(), attempt.replies().size())
                && attempt.stop().filter(Stop.TimedOut.class::isInstance).isPresent();
        return attempt;
    }

    /**
     * Runs one case. Games may each keep a port, a lock or a file, of which a laptop's one game never runs short. So a crash
     * counts only once it has happened in a new worker too.
     */
    public Attempt run(Request.Mode mode, List<Call> calls, Duration limit) {
        send(mode, calls);
        Attempt attempt = next(limit);
        int last = attempt.replies().size() - 1;
        boolean inALaterGame =
                last > 0 && Call.startsAt(calls, last) && attempt.replies().get(last) instanceof Reply.Threw;
        boolean mayBeInherited = (usesFiles || attempt.obstructed())
                && mode.folder().isEmpty()
                && (inALaterGame || !attempt.firstInWorker())
                && ownCrashes.size() < MOST_CRASHES_RETRIED
                && attempt.crash().filter(crash -> !ownCrashes.contains(crash)).isPresent();
        if (mayBeInherited) {
            retire();
            int from = inALaterGame ? last : 0;
            return run(mode, calls.subList(from, calls.size()), limit)
                    .after(attempt.replies().subList(0, from));
        }
        if (attempt.firstInWorker()) {
            attempt.crash().ifPresent(ownCrashes::add);
        }
        return attempt;
    }

    /** Runs a part of a case that more calls will follow, so threads left running are no reason for a new worker. */
    Attempt runPart(Request.Mode mode, Call call, Duration limit) {
        Worker current = running();
        Request request = new Request(mode, declined, List.of(call));
        current.send(request);
        Attempt attempt = await(current, request, limit);
        if (attempt.stop().isPresent() || attempt.leftover() == Signal.Leftover.MEMORY) {
            retire();
        }
        return attempt;
    }

    private Worker running() {
        if (worker == null) {
            dropIdleIfLarge();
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
        endWorkers();
    }

    /** The next case starts a new one. */
    public void endWorkers() {
        try {
            reset();
        } finally {
            worker = idle;
            idle = null;
            retire();
        }
    }
}
