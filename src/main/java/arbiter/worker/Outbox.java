package arbiter.worker;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;

/** The worker's end of the channel, for writing. It is a socket, so nothing that a program prints can reach it. */
final class Outbox {
    private final SocketChannel channel;
    private final ByteArrayOutputStream pending = new ByteArrayOutputStream(1 << 14);

    Outbox(SocketChannel channel) {
        this.channel = channel;
    }

    synchronized void add(int tag, String text) {
        Wire.frame(pending, tag, text);
    }

    synchronized void send(int tag, String text) {
        add(tag, text);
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
    void abort(String what) {
        send(
                Wire.ABORTED,
                what + Throwables.studentFrames(Thread.currentThread().getStackTrace()));
        Runtime.getRuntime().halt(1);
    }
}
