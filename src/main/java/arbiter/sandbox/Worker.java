package arbiter.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbiter.api.Square;
import arbiter.support.Scratch;
import arbiter.worker.Reply;
import arbiter.worker.Wire;
import arbiter.worker.standin.Effect;
import java.io.IOException;
import java.io.InputStream;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.ServerSocketChannel;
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

/** One worker JVM, from its start to its death. */
final class Worker implements AutoCloseable {
    static final String SOCKET = "s";
    private static final Duration LONGEST_START = Duration.ofMinutes(2);
    private static final int MOST_RAW_OUTPUT = 8 << 20;
    private static final int MOST_REPLY_CHARS = 16 << 20;
    private static final Reply.Kind[] KINDS = Reply.Kind.values();

    private final Scratch door = new Scratch();
    private final long heapBytes;
    private final Process process;
    private final Link link;
    private final boolean scratchUncapped;
    private String swingFault = "";
    private boolean unused = true;

    Worker(Sandbox sandbox, Program program, List<Square> squares, long heapBytes, List<String> jvmOptions) {
        this.heapBytes = heapBytes;
        scratchUncapped = sandbox.scratchUncapped();
        try (ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
            server.bind(UnixDomainSocketAddress.of(door.path().resolve(SOCKET)));
            process = sandbox.worker(program, squares, heapBytes, door.path(), jvmOptions)
                    .start();
            link = connect(server, process);
        } catch (IOException e) {
            door.close();
            throw new SandboxFault("The worker JVM could not start", e);
        }
    }

    private Link connect(ServerSocketChannel server, Process process) throws IOException {
        long deadline = System.nanoTime() + LONGEST_START.toNanos();
        BooleanSupplier hopeful = () -> process.isAlive() && System.nanoTime() < deadline;
        SocketChannel channel = null;
        try (Selector selector = Selector.open()) {
            server.configureBlocking(false).register(selector, SelectionKey.OP_ACCEPT);
            while (channel == null && hopeful.getAsBoolean()) {
                selector.select(ready -> {}, Watchdog.TICK.toMillis());
                channel = server.accept();
            }
        }
        if (channel != null) {
            Link link = new Link(channel);
            while (!link.ended() && hopeful.getAsBoolean()) {
                link.exchange();
                Link.Frame ready = link.poll();
                if (ready != null) {
                    swingFault = ready.text();
                    return link;
                }
            }
            link.close();
        }
        InputStream output = process.getInputStream();
        String said = new String(output.readNBytes(Math.min(output.available(), 2000)), UTF_8);
        process.destroyForcibly();
        throw new IOException("it did not answer. " + said.strip());
    }

    void send(byte[] heading, byte[] encodedCase) {
        link.send(heading);
        link.send(encodedCase);
    }

    /** Waits for the oldest case sent. After a stop, this worker must be closed. */
    Attempt next(Duration limit) {
        Reception reception = new Reception(new Watchdog(process, limit, heapBytes, scratchUncapped));
        try {
            Optional<Stop> stop = reception.receive();
            Attempt attempt = new Attempt(
                    reception.replies,
                    stop,
                    reception.watchdog.used(),
                    unused,
                    reception.leftover,
                    reception.effects,
                    reception.questions);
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
        return reply.kind() == Reply.Kind.THREW
                && reply.text().matches("(?s)java\\.\\w+\\.(\\w+Error|\\w+: Fontconfig).*");
    }

    /** The frames of one case as they come in. */
    private final class Reception {
        private final Watchdog watchdog;
        private final List<Reply> replies = new ArrayList<>();
        private final Set<Effect> effects = EnumSet.noneOf(Effect.class);
        private final List<String> questions = new ArrayList<>();
        private String where = "";
        private String leftover = "";
        private long replyChars;
        private long rawOutput;

        Reception(Watchdog watchdog) {
            this.watchdog = watchdog;
        }

        Optional<Stop> receive() throws IOException, InterruptedException {
            Optional<Stop> stop = Optional.empty();
            while (stop.isEmpty()) {
                Link.Frame frame = link.poll();
                if (frame == null) {
                    stop = await();
                } else if (frame.tag() == Wire.END) {
                    leftover = frame.text();
                    break;
                } else {
                    stop = take(frame);
                }
            }
            return stop;
        }

        private Optional<Stop> take(Link.Frame frame) {
            replyChars += frame.tag() == Wire.WHERE ? 0 : frame.text().length() + 64;
            if (frame.tag() >= 0 && frame.tag() < KINDS.length && replyChars < MOST_REPLY_CHARS) {
                replies.add(new Reply(KINDS[frame.tag()], frame.text()));
                where = "";
                return Optional.empty();
            }
            for (Effect effect :
                    frame.tag() == Wire.EFFECT && replyChars < MOST_REPLY_CHARS ? Effect.values() : new Effect[0]) {
                if (frame.text().startsWith(effect + " ")) {
                    effects.add(effect);
                    if (effect == Effect.QUESTION) {
                        questions.add(frame.text().substring(effect.name().length() + 1));
                    }
                    return Optional.empty();
                }
            }
            String[] lines = frame.text().split("\n", 2);
            String frames = lines.length < 2 ? "" : lines[1];
            if (frame.tag() == Wire.WHERE) {
                where = frames;
                return Optional.empty();
            }
            return Optional.of(
                    switch (frame.tag()) {
                        case Wire.EXITED -> new Stop.Exited(frames);
                        case Wire.ABORTED -> new Stop.Exceeded(lines[0], frames);
                        default -> new Stop.Exceeded("sent the grader more, or other, than its answers", "");
                    });
        }

        private Optional<Stop> await() throws IOException, InterruptedException {
            if (link.ended()) {
                return Optional.of(
                        process.waitFor(5, TimeUnit.SECONDS)
                                ? new Stop.Died(process.exitValue())
                                : new Stop.Exceeded("closed the channel to the grader", ""));
            }
            Optional<Stop> stop = watchdog.due() ? drainOutput().or(() -> watchdog.tick(where)) : Optional.empty();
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
            return rawOutput > MOST_RAW_OUTPUT
                    ? Optional.of(new Stop.Exceeded("printed more than 8 MB of output in one case", where))
                    : Optional.empty();
        }
    }

    /** Kills the innermost processes first, so that each is collected by its parent and none is left behind. */
    @Override
    public void close() {
        try {
            List<ProcessHandle> inner = process.descendants().toList();
            inner.forEach(ProcessHandle::destroyForcibly);
            if (inner.isEmpty() || !process.waitFor(200, TimeUnit.MILLISECONDS)) {
                process.destroyForcibly().waitFor();
            }
            process.destroy();
            link.close();
        } catch (IOException | InterruptedException e) {
            process.destroyForcibly();
            throw new SandboxFault("The worker could not be stopped", e);
        } finally {
            door.close();
        }
    }
}
