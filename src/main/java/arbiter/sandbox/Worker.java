package arbiter.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbiter.api.Square;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Effect;
import arbiter.sandbox.protocol.Limit;
import arbiter.sandbox.protocol.Reply;
import arbiter.sandbox.protocol.Request;
import arbiter.sandbox.protocol.Signal;
import arbiter.sandbox.protocol.Wire;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.apache.commons.lang3.SystemUtils;

/** One worker JVM, from its start to its death. */
final class Worker implements AutoCloseable {
    static final String SOCKET = "s";
    private static final Duration LONGEST_START = Duration.ofMinutes(2);
    private static final int MOST_RAW_OUTPUT = Signal.MOST_OUTPUT_MEGABYTES << 20;
    private static final int MOST_REPLY_BYTES = 16 << 20;

    private final WorkerProcess jvm;
    private final long heapBytes;
    private final Process process;
    private final Link link;
    private final boolean scratchUncapped;
    private String swingFault = "";
    private boolean unused = true;

    Worker(Sandbox sandbox, Program program, List<Square> squares, long heapBytes, List<String> jvmOptions) {
        this(
                sandbox,
                program,
                squares,
                heapBytes,
                new WorkerProcess(sandbox, WorkerProcess.Launch.of(program), heapBytes, jvmOptions));
    }

    Worker(Sandbox sandbox, Program program, List<Square> squares, long heapBytes, WorkerProcess jvm) {
        this.jvm = jvm;
        this.heapBytes = heapBytes;
        process = jvm.process();
        scratchUncapped = sandbox.scratchUncapped();
        try (Door door = SystemUtils.IS_OS_WINDOWS
                ? Door.onLoopback()
                : Door.at(jvm.folder().resolve(SOCKET))) {
            List<String> task = sandbox.handOver(program, squares, jvm.folder(), door.address());
            DataOutputStream input = new DataOutputStream(process.getOutputStream());
            input.writeInt(task.size());
            for (String word : task) {
                input.writeUTF(word);
            }
            link = connect(door, process);
        } catch (IOException | RuntimeException e) {
            IOException why = new IOException((e.getMessage() + " " + lastWords()).strip(), e);
            jvm.close();
            throw new SandboxFault("The worker JVM could not start", why);
        }
    }

    private String lastWords() {
        try {
            InputStream output = process.getInputStream();
            return new String(output.readNBytes(Math.min(output.available(), 2000)), UTF_8);
        } catch (IOException closedByDeath) {
            return "";
        }
    }

    private Link connect(Door door, Process process) throws IOException {
        long deadline = System.nanoTime() + LONGEST_START.toNanos();
        BooleanSupplier hopeful = () -> process.isAlive() && System.nanoTime() < deadline;
        Optional<SocketChannel> channel = door.admit(process.getOutputStream(), hopeful);
        if (channel.isPresent()) {
            Link link = new Link(channel.get());
            while (!link.ended() && hopeful.getAsBoolean()) {
                link.exchange();
                if (link.poll() instanceof Signal.Ready ready) {
                    swingFault = ready.swingFault();
                    return link;
                }
            }
            link.close();
        }
        throw new IOException("it did not answer.");
    }

    boolean hasSwing() {
        return swingFault.isEmpty();
    }

    boolean exceeds(long residentBytes) {
        Usage usage = Usage.of(process);
        return usage.residentBytes() > residentBytes
                || usage.threads() > Watchdog.MOST_THREADS
                || usage.processes() > Watchdog.MOST_PROCESSES;
    }

    void send(Request request) {
        link.send(Wire.encode(request));
    }

    /**
     * Waits for the oldest case sent. After a stop, this worker must be closed.
     *
     * @param toStart how much of the time in which it makes games is not charged
     */
    Attempt next(List<Call> calls, Duration limit, Duration toStart) {
        Reception reception =
                new Reception(calls, new Watchdog(process, jvm.display(), limit, toStart, heapBytes, scratchUncapped));
        try {
            Optional<Stop> stop = reception.receive();
            Attempt attempt = new Attempt(
                    reception.replies,
                    stop,
                    reception.watchdog.used(),
                    reception.watchdog.uncharged(),
                    unused,
                    reception.leftover,
                    reception.effects,
                    reception.questions,
                    reception.printed.toString());
            unused = false;
            if (!swingFault.isEmpty() && attempt.replies().stream().anyMatch(Worker::lacksSwing)) {
                throw new SandboxFault("The program uses Swing, which cannot start on this machine (" + swingFault
                        + "). Install a JDK that is not headless, fontconfig and a font.");
            }
            return attempt;
        } catch (IOException | InterruptedException e) {
            throw new SandboxFault("The channel to the worker failed", e);
        }
    }

    private static boolean lacksSwing(Reply reply) {
        return reply instanceof Reply.Threw threw
                && (threw.type().matches("java\\.\\w+\\.\\w+Error")
                        || threw.message().startsWith("Fontconfig"));
    }

    /** The signals of one case as they come in. */
    private final class Reception {
        private final List<Call> calls;
        private final Watchdog watchdog;
        private final List<Reply> replies = new ArrayList<>();
        private final Set<Effect> effects = EnumSet.noneOf(Effect.class);
        private final List<String> questions = new ArrayList<>();
        private final StringBuilder printed = new StringBuilder();
        private final long receivedBefore = link.received();
        private List<String> where = List.of();
        private Signal.Leftover leftover = Signal.Leftover.NONE;
        private long rawOutput;

        Reception(List<Call> calls, Watchdog watchdog) {
            this.calls = calls;
            this.watchdog = watchdog;
        }

        Optional<Stop> receive() throws IOException, InterruptedException {
            Optional<Stop> stop = Optional.empty();
            while (stop.isEmpty()) {
                Signal signal = link.poll();
                if (signal == null) {
                    stop = await();
                } else if (signal instanceof Signal.End end) {
                    leftover = end.leftover();
                    break;
                } else {
                    stop = take(signal);
                }
            }
            return stop;
        }

        private Optional<Stop> take(Signal signal) {
            if (signal instanceof Signal.Ready || link.received() - receivedBefore > MOST_REPLY_BYTES) {
                return Optional.of(new Stop.Exceeded(Limit.CHANNEL_GARBLED, List.of()));
            }
            if (signal instanceof Signal.Answer answer) {
                replies.add(answer.reply());

                where = List.of();
            } else if (signal instanceof Signal.Noticed noticed) {
                effects.add(noticed.effect());
                if (noticed.effect() == Effect.QUESTION) {
                    questions.add(noticed.place());
                }
            } else if (signal instanceof Signal.Output output) {
                printed.append(output.text());
            } else if (signal instanceof Signal.Where seen) {
                where = seen.frames();
            } else if (signal instanceof Signal.Exited exited) {
                return Optional.of(new Stop.Exited(exited.frames()));
            } else if (signal instanceof Signal.Aborted aborted) {
                return Optional.of(new Stop.Exceeded(aborted.limit(), aborted.frames()));
            }
            return Optional.empty();
        }

        private Optional<Stop> await() throws IOException, InterruptedException {
            if (link.ended()) {
                return Optional.of(
                        process.waitFor(5, TimeUnit.SECONDS)
                                ? new Stop.Died(process.exitValue())
                                : new Stop.Exceeded(Limit.CHANNEL_CLOSED, List.of()));
            }
            Optional<Stop> stop = watchdog.due()
                    ? drainOutput().or(() -> watchdog.tick(where, Call.startsAt(calls, replies.size())))
                    : Optional.empty();
            link.exchange();
            return stop;
        }

        /** Empties the real standard output, which a program can still reach by its file descriptor. */
        private Optional<Stop> drainOutput() {
            try {
                InputStream output = process.getInputStream();
                while (output.available() > 0 && rawOutput <= MOST_RAW_OUTPUT) {
                    rawOutput += output.readNBytes(output.available()).length;
                    // A writer that the full pipe held up needs a moment to fill it again.
                    LockSupport.parkNanos(500_000);
                }
            } catch (IOException closedByDeath) {
                return Optional.empty();
            }
            return rawOutput > MOST_RAW_OUTPUT ? Optional.of(new Stop.Exceeded(Limit.OUTPUT, where)) : Optional.empty();
        }
    }

    @Override
    public void close() {
        try (link) {
            jvm.close();
        } catch (IOException e) {
            throw new SandboxFault("The worker could not be stopped", e);
        }
    }
}
