package arbiter.sandbox.worker;

import arbiter.sandbox.protocol.Limit;
import arbiter.sandbox.protocol.Signal;
import arbiter.sandbox.protocol.Wire;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;

/** The worker's end of the channel, for writing. It is a socket, so nothing that a program prints can reach it. */
final class Outbox {
    private final SocketChannel channel;
    private final Thread serving = Thread.currentThread();
    private final ByteArrayOutputStream pending = new ByteArrayOutputStream(1 << 14);

    Outbox(SocketChannel channel) {
        this.channel = channel;
    }

    synchronized void add(Signal signal) {
        pending.writeBytes(Wire.encode(signal));
    }

    /** For any thread. A program may interrupt its own at any moment, so what they have to tell goes with the next signal. */
    void tell(Signal signal) {
        if (Thread.currentThread().equals(serving)) {
            send(signal);
        } else {
            add(signal);
        }
    }

    synchronized void send(Signal signal) {
        add(signal);
        // A thread whose interrupt flag is set would close the channel by writing to it.
        Thread.interrupted();
        try {
            for (ByteBuffer bytes = ByteBuffer.wrap(pending.toByteArray()); bytes.hasRemaining(); ) {
                channel.write(bytes);
            }
            pending.reset();
        } catch (IOException graderGone) {
            Runtime.getRuntime().halt(1);
        }
    }

    /** Reports a broken limit and stops the JVM, since the program could catch any exception. */
    void abort(Limit limit) {
        send(new Signal.Aborted(
                limit, Throwables.studentFrames(Thread.currentThread().getStackTrace())));
        Runtime.getRuntime().halt(1);
    }
}
