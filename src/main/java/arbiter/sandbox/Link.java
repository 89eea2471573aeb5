package arbiter.sandbox;

import arbiter.sandbox.protocol.Limit;
import arbiter.sandbox.protocol.Signal;
import arbiter.sandbox.protocol.Wire;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The grader's end of the channel. It never blocks for longer than a tick, whatever the worker does. */
final class Link implements AutoCloseable {

    private final SocketChannel channel;
    private final Selector selector;
    private final SelectionKey key;
    private final Deque<ByteBuffer> outgoing = new ArrayDeque<>();
    private ByteBuffer incoming = ByteBuffer.allocate(1 << 16).flip();
    private boolean ended;
    private long received;

    Link(SocketChannel channel) throws IOException {
        this.channel = channel;
        selector = Selector.open();
        key = channel.configureBlocking(false).register(selector, SelectionKey.OP_READ);
    }

    void send(byte[] bytes) {
        outgoing.add(ByteBuffer.wrap(bytes));
    }

    /** Whether the worker has closed its end, as it does by dying. */
    boolean ended() {
        return ended;
    }

    /** The next signal that has arrived whole. */
    @Nullable
    Signal poll() {
        if (incoming.remaining() < Integer.BYTES) {
            return null;
        }
        int start = incoming.position();
        int length = incoming.getInt(start);
        if (length < 0 || length > Wire.LONGEST_SIGNAL) {
            return new Signal.Aborted(Limit.CHANNEL_GARBLED, List.of());
        }
        if (incoming.remaining() < Integer.BYTES + length) {
            return null;
        }
        incoming.position(start + Integer.BYTES + length);
        received += length + 64;
        return Wire.signal(incoming.slice(start + Integer.BYTES, length));
    }

    /** About how much memory all the signals so far have taken. */
    long received() {
        return received;
    }

    /** Sends and receives what it can, waiting at most a tick. */
    void exchange() throws IOException {
        write();
        key.interestOps(SelectionKey.OP_READ | (outgoing.isEmpty() ? 0 : SelectionKey.OP_WRITE));
        selector.select(ready -> {}, Watchdog.TICK.toMillis());
        incoming.compact();
        if (!incoming.hasRemaining()) {
            incoming = ByteBuffer.allocate(incoming.capacity() * 2).put(incoming.flip());
        }
        try {
            ended = channel.read(incoming) < 0;
        } catch (IOException reset) {
            ended = true;
        }
        incoming.flip();
    }

    private void write() {
        if (outgoing.isEmpty()) {
            return;
        }
        try {
            channel.write(outgoing.toArray(new ByteBuffer[0]));
            outgoing.removeIf(bytes -> !bytes.hasRemaining());
        } catch (IOException workerGone) {
            // Its last frames, which say why, are still to be read.
            outgoing.clear();
        }
    }

    @Override
    public void close() throws IOException {
        selector.close();
        channel.close();
    }
}
