package arbiter.worker;

import arbiter.api.Game;
import arbiter.api.Square;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The worker's entry point. Its arguments are the socket, the game's class, the board's squares and the class path. */
public final class WorkerMain implements Caller.Source {
    private final String gameClass;
    private final StudentLoader shared;
    private @Nullable Constructor<?> sharedConstructor;
    private @Nullable StaticState statics;
    private boolean alone;

    /** Given up when memory runs out, so that there is room to say so. */
    @SuppressWarnings("UnusedVariable")
    private byte @Nullable [] reserve = new byte[1 << 19];

    private WorkerMain(String gameClass, StudentLoader shared) {
        this.gameClass = gameClass;
        this.shared = shared;
    }

    public static void main(String[] args) throws IOException {
        List<Square> squares = new ArrayList<>();
        for (String name : args[2].split(",")) {
            squares.add(Square.parse(name));
        }
        List<File> classPath = new ArrayList<>();
        for (int i = 3; i < args.length; i++) {
            classPath.add(new File(args[i]));
        }
        WorkerMain worker = new WorkerMain(args[1], new StudentLoader(classPath));
        try (SocketChannel channel = SocketChannel.open(UnixDomainSocketAddress.of(args[0]))) {
            worker.serve(channel, squares);
        }
        Runtime.getRuntime().halt(0);
    }

    private void serve(SocketChannel channel, List<Square> squares) throws IOException {
        Outbox outbox = new Outbox(channel);
        StandardStreams streams = new StandardStreams(outbox);
        Sentinels sentinels = new Sentinels(outbox);
        DataInputStream in = new DataInputStream(new BufferedInputStream(Channels.newInputStream(channel), 1 << 16));
        Thread.currentThread().setContextClassLoader(shared);
        streams.install();
        sentinels.install();
        outbox.send(Wire.READY, "");
        Caller caller = new Caller(this, squares);
        for (int mode = in.read(); mode >= 0; mode = in.read()) {
            List<Call> calls = Wire.decode(in);
            alone = mode == Wire.Mode.ALONE.ordinal();
            if (mode != Wire.Mode.CONTINUED.ordinal()) {
                caller = new Caller(this, squares);
            }
            streams.startCase();
            sentinels.trace(alone);
            boolean outOfMemory = run(caller, calls, outbox);
            sentinels.trace(false);
            outbox.send(Wire.END, outOfMemory ? "memory" : sentinels.strayThreads() ? "threads" : "");
        }
    }

    /** Tells whether memory ran out. */
    private boolean run(Caller caller, List<Call> calls, Outbox outbox) {
        for (Call call : calls) {
            Reply reply;
            try {
                reply = caller.call(call);
            } catch (OutOfMemoryError stillFull) {
                reserve = null;
                reply = new Reply(Reply.Kind.THREW, OutOfMemoryError.class.getName());
            }
            if (alone) {
                outbox.send(reply.kind().ordinal(), reply.text());
            } else {
                outbox.add(reply.kind().ordinal(), reply.text());
            }
            if (reply.endsCase()) {
                return reply.text().startsWith(OutOfMemoryError.class.getName());
            }
        }
        return false;
    }

    @Override
    public Game newGame() throws ReflectiveOperationException {
        ClassLoader loader = classes();
        Constructor<?> constructor = loader.equals(shared) ? sharedConstructor : null;
        if (constructor == null) {
            constructor = Class.forName(gameClass, true, loader).getDeclaredConstructor();
            constructor.setAccessible(true);
            sharedConstructor = loader.equals(shared) ? constructor : sharedConstructor;
        }
        return (Game) constructor.newInstance();
    }

    @Override
    public ClassLoader classes() {
        if (!alone) {
            return shared;
        }
        if (statics == null) {
            statics = new StaticState(shared.fresh());
        }
        return statics.unchangedIn(shared) ? shared : shared.fresh();
    }
}
