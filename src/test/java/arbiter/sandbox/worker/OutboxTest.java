package arbiter.sandbox.worker;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.sandbox.protocol.Effect;
import arbiter.sandbox.protocol.Signal;
import arbiter.sandbox.protocol.Wire;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutboxTest {
    @Test
    void aProgramsThreadKeepsItsInterruptAndWhatItToldArrivesInOrder(@TempDir Path folder) throws Exception {
        UnixDomainSocketAddress address = UnixDomainSocketAddress.of(folder.resolve("s"));
        try (ServerSocketChannel server =
                        ServerSocketChannel.open(StandardProtocolFamily.UNIX).bind(address);
                SocketChannel worker = SocketChannel.open(address);
                SocketChannel grader = server.accept()) {
            Outbox outbox = new Outbox(worker);
            Signal sound = new Signal.Noticed(Effect.SOUND, "");
            Signal end = new Signal.End(Signal.Leftover.NONE);
            AtomicBoolean stillInterrupted = new AtomicBoolean();
            Thread music = new Thread(() -> {
                Thread.currentThread().interrupt();
                outbox.tell(sound);
                stillInterrupted.set(Thread.currentThread().isInterrupted());
            });

            music.start();
            music.join();
            outbox.send(end);
            worker.shutdownOutput();

            assertThat(stillInterrupted).isTrue();
            assertThat(Channels.newInputStream(grader).readAllBytes())
                    .startsWith(Wire.encode(sound))
                    .endsWith(Wire.encode(end));
        }
    }
}
