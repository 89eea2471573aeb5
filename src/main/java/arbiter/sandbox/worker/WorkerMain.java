package arbiter.sandbox.worker;

import arbiter.api.Square;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Effect;
import arbiter.sandbox.protocol.Reply;
import arbiter.sandbox.protocol.Request;
import arbiter.sandbox.protocol.Signal;
import arbiter.sandbox.protocol.Wire;
import arbiter.sandbox.worker.standin.Audience;
import arbiter.sandbox.worker.standin.ChargedClock;
import arbiter.sandbox.worker.standin.Screen;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The worker's entry point. Its argument says whether to load Swing at once. Its standard input then gives the socket or port, the game's class, the board's squares, what to get ready, the
 * program's folder and the class path.
 */
public final class WorkerMain {
    /** What a program uses that must be got ready before any case is timed. */
    public enum Need {
        SWING,
        /** Real windows. */
        DISPLAY,
        /** On a display, the toolkit that its {@code main} would have started. */
        JAVAFX,
        CLOCK,
        FILES,
        /** As {@link #FILES}, where the scratch folder is small. */
        LINKED_FILES
    }

    public static final String LOOPBACK = "127.0.0.1";
    public static final int SECRET_BYTES = 16;
    /** A variable that is set when nobody sees the display. */
    public static final String PRIVATE_DISPLAY = "ARBITER_PRIVATE_DISPLAY";

    private final Outbox outbox;
    private final String gameClass;
    private final File home;
    private final List<File> classPath = new ArrayList<>();
    private StudentClasses classes;
    private String changedFolder = "";
    private final List<Square> squares;
    private final List<String> needs;
    private @Nullable PrivateFiles files;
    private boolean outOfMemory;

    /** Given up when memory runs out, so that there is room to say so. */
    @SuppressWarnings("UnusedVariable")
    private byte @Nullable [] reserve = new byte[1 << 19];

    private WorkerMain(Outbox outbox, String[] args) throws IOException {
        this.outbox = outbox;
        squares = new ArrayList<>();
        for (String name : args[2].split(",")) {
            squares.add(Square.parse(name));
        }
        needs = List.of(args[3].split(","));
        gameClass = args[1];
        home = new File(args[4]);
        for (int i = 5; i < args.length; i++) {
            classPath.add(new File(args[i]));
        }
        if (needs(Need.FILES) || needs(Need.LINKED_FILES)) {
            files = new PrivateFiles(
                    home, new File(System.getProperty("user.home")), needs(Need.LINKED_FILES), classPath);
        }
        classes = load();
    }

    private StudentClasses load() throws IOException {
        return new StudentClasses(
                gameClass, files == null ? classPath : files.privately(classPath), WorkerMain.class.getClassLoader());
    }

    public static void main(String[] loadSwing) throws IOException {
        String swingFault = Boolean.parseBoolean(loadSwing[0]) ? faultIn(Screen::warmUp) : null;
        DataInputStream input = new DataInputStream(System.in);
        String[] args = new String[input.readInt()];
        for (int i = 0; i < args.length; i++) {
            args[i] = input.readUTF();
        }
        try (SocketChannel channel = connect(args[0])) {
            new WorkerMain(new Outbox(channel), args)
                    .serve(
                            new DataInputStream(new BufferedInputStream(Channels.newInputStream(channel), 1 << 16)),
                            swingFault);
        }
        Runtime.getRuntime().halt(0);
    }

    @SuppressWarnings("AddressSelection") // A literal address has only one.
    private static SocketChannel connect(String address) throws IOException {
        if (!Character.isDigit(address.charAt(0))) {
            return SocketChannel.open(UnixDomainSocketAddress.of(address));
        }
        SocketChannel channel = SocketChannel.open(new InetSocketAddress(LOOPBACK, Integer.parseInt(address)));
        channel.setOption(StandardSocketOptions.TCP_NODELAY, true)
                .write(ByteBuffer.wrap(System.in.readNBytes(SECRET_BYTES)));
        return channel;
    }

    private boolean needs(Need need) {
        return needs.contains(need.name());
    }

    /** @param swingFault null unless Swing has been loaded */
    private void serve(DataInputStream in, @Nullable String swingFault) throws IOException {
        StandardStreams streams = new StandardStreams(outbox);
        Sentinels sentinels = new Sentinels(outbox);
        streams.install();
        sentinels.install();
        if (needs(Need.CLOCK)) {
            sentinels.daemon(ChargedClock.start());
        }
        outbox.send(
                new Signal.Ready(swingFault != null ? swingFault : needs(Need.SWING) ? faultIn(this::startSwing) : ""));
        Caller caller = new Caller(classes, squares);
        BiConsumer<Effect, String> told = (effect, place) -> outbox.tell(new Signal.Noticed(effect, place));
        Set<String> declined = Set.of();
        for (byte[] length = in.readNBytes(Integer.BYTES); length.length > 0; length = in.readNBytes(Integer.BYTES)) {
            Request request = Wire.request(
                    ByteBuffer.wrap(in.readNBytes(ByteBuffer.wrap(length).getInt())));
            boolean echoing = request.mode() == Request.Mode.ECHOING;
            boolean alone = echoing || request.mode() == Request.Mode.ALONE;

            chooseClasses(request);
            if (request.mode() != Request.Mode.CONTINUED) {
                caller = new Caller(classes, squares);
                clearUp(!request.declined().equals(declined));
                declined = request.declined();
                Audience.startCase(declined, told);
            }
            classes.isolate(alone);
            streams.startCase(echoing);
            sentinels.trace(alone);
            run(caller, request.calls(), alone);
            sentinels.trace(false);
            outbox.send(new Signal.End(
                    outOfMemory
                            ? Signal.Leftover.MEMORY
                            : sentinels.strayThreads(needs(Need.DISPLAY))
                                    ? Signal.Leftover.THREADS
                                    : Signal.Leftover.NONE));
        }
    }

    private void chooseClasses(Request request) throws IOException {
        String folder = request.mode().folder();
        if (!folder.isEmpty() && !folder.equals(changedFolder)) {
            changedFolder = folder;
            classPath.add(0, new File(home, folder));
            classes = load();
        }
        if (request.mode() == Request.Mode.EDITED
                && ((Call.Edit) request.calls().get(0)).reloads()) {
            classes.reload();
        }
    }

    private void startSwing() {
        Screen.warmUp();
        if (needs(Need.DISPLAY)) {
            RealWindows.attend();
        }
        if (needs(Need.DISPLAY) && needs(Need.JAVAFX)) {
            RealWindows.startJavaFx(classes.classes());
        }
    }

    /** Gives what this machine lacks, if Swing cannot start on it. */
    private static String faultIn(Runnable start) {
        try {
            start.run();
            return "";
        } catch (RuntimeException | Error lacking) {
            return lacking.toString();
        }
    }

    private void clearUp(boolean otherAnswers) throws IOException {
        if (needs(Need.SWING)) {
            Screen.stopTimers();
        }
        if (needs(Need.DISPLAY)) {
            RealWindows.closeAll();
        }
        if ((files != null && files.restoreIfWritten()) || otherAnswers) {
            classes.spoil();
        }
    }

    /** @param alone whether each reply goes at once. Those around the making of a game always do, as that is not charged */
    private void run(Caller caller, List<Call> calls, boolean alone) {
        AtomicInteger answered = new AtomicInteger();
        Consumer<Reply> answer = reply -> {
            outOfMemory |= reply instanceof Reply.Threw threw && threw.is(OutOfMemoryError.class);
            int index = answered.getAndIncrement();
            if (alone || Call.startsAt(calls, index) || Call.startsAt(calls, index + 1)) {
                outbox.send(new Signal.Answer(reply));
            } else {
                outbox.add(new Signal.Answer(reply));
            }
        };
        try {
            caller.run(calls, answer);
        } catch (OutOfMemoryError stillFull) {
            reserve = null;
            answer.accept(new Reply.Threw(OutOfMemoryError.class.getName(), "", List.of()));
        }
    }
}
