package arbiter.sandbox;

import arbiter.sandbox.worker.WorkerMain;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.net.StandardSocketOptions;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.apache.commons.io.IOUtils;

/**
 * Where a new worker connects. A Unix socket is guarded by its folder. A loopback port is open to every local process, so
 * the worker must first repeat a secret that it got on its standard input. Either is shut before any student's code runs.
 */
final class Door implements AutoCloseable {
    private final ServerSocketChannel server;
    private final String address;
    private final byte[] secret;

    private Door(ServerSocketChannel server, String address, byte[] secret) {
        this.server = server;
        this.address = address;
        this.secret = secret;
    }

    static Door at(Path socket) throws IOException {
        return new Door(
                ServerSocketChannel.open(StandardProtocolFamily.UNIX).bind(UnixDomainSocketAddress.of(socket)),
                socket.toString(),
                new byte[0]);
    }

    static Door onLoopback() throws IOException {
        ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.INET)
                .bind(new InetSocketAddress(InetAddress.getAllByName(WorkerMain.LOOPBACK)[0], 0));
        byte[] secret = new byte[WorkerMain.SECRET_BYTES];
        new SecureRandom().nextBytes(secret);
        return new Door(server, String.valueOf(server.socket().getLocalPort()), secret);
    }

    /** The socket's path, or the port's number. */
    String address() {
        return address;
    }

    /** Tells the worker the secret, and waits for whoever repeats it while there is hope. */
    Optional<SocketChannel> admit(OutputStream toWorker, BooleanSupplier hopeful) throws IOException {
        toWorker.write(secret);
        toWorker.flush();
        Map<SocketChannel, ByteBuffer> callers = new HashMap<>();
        try (Selector selector = Selector.open()) {
            server.configureBlocking(false).register(selector, SelectionKey.OP_ACCEPT);
            while (hopeful.getAsBoolean()) {
                selector.select(ready -> {}, Watchdog.TICK.toMillis());
                SocketChannel next = server.accept();
                if (next != null) {
                    next.configureBlocking(false).register(selector, SelectionKey.OP_READ);
                    callers.put(next, ByteBuffer.allocate(secret.length));
                }
                for (SocketChannel caller : List.copyOf(callers.keySet())) {
                    if (knowsSecret(caller, Objects.requireNonNull(callers.get(caller)))) {
                        callers.remove(caller);
                        return Optional.of(
                                secret.length == 0
                                        ? caller
                                        : caller.setOption(StandardSocketOptions.TCP_NODELAY, true));
                    }
                }
            }
            return Optional.empty();
        } finally {
            callers.keySet().forEach(IOUtils::closeQuietly);
        }
    }

    private boolean knowsSecret(SocketChannel caller, ByteBuffer said) {
        try {
            if (caller.read(said) >= 0 && said.hasRemaining()) {
                return false;
            }
            byte[] heard = new byte[said.position()];
            said.get(0, heard);
            if (MessageDigest.isEqual(heard, secret)) {
                return true;
            }
        } catch (IOException gone) {
            // As good as a wrong answer.
        }
        IOUtils.closeQuietly(caller);
        return false;
    }

    @Override
    public void close() throws IOException {
        server.close();
    }
}
