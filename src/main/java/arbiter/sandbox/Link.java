package arbiter.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbiter.worker.Wire;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** The grader's end of the channel. It never blocks for longer than a tick, whatever the worker does. */
final class Link implements AutoCloseable {
    record Frame(int tag, String text) {}

    /** The tag given to bytes that are not a frame. */
    static final int GARBLED = -1;

    private final SocketChannel channel;
    private final Selector selector;
    private final SelectionKey key;
    private final Deque<ByteBuffer> outgoing = new ArrayDeque<>();
    private ByteBuffer incoming = ByteBuffer.allocate(1 << 16).flip();
    private boolean ended;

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

    /** The next frame that has arrived whole. */
    @Nullable
    Frame poll() {
        if (incoming.remaining() < Wire.HEADER_BYTES) {
            return null;
        }
        int start = incoming.position();
        int length = incoming.getInt(start + 1);
        if (length < 0 || length > Wire.LONGEST_FRAME) {
            return new Frame(GARBLED, "");
        }
        if (incoming.remaining() < Wire.HEADER_BYTES + length) {
            return null;
        }
        incoming.position(start + Wire.HEADER_BYTES + length);
        return new Frame(incoming.get(start), new String(incoming.array(), start + Wire.HEADER_BYTES, length, UTF_8));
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
