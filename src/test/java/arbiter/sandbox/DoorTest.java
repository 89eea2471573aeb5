package arbiter.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.sandbox.worker.WorkerMain;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class DoorTest {
    private static SocketChannel call(Door door, byte[] says) throws IOException {
        SocketChannel caller = SocketChannel.open(new InetSocketAddress(
                InetAddress.getAllByName(WorkerMain.LOOPBACK)[0], Integer.parseInt(door.address())));
        caller.write(ByteBuffer.wrap(says));
        return caller;
    }

    @Test
    void onlyTheCallerWhoKnowsTheSecretComesIn() throws IOException {
        ByteArrayOutputStream told = new ByteArrayOutputStream();
        List<SocketChannel> worker = new ArrayList<>();
        AtomicInteger turns = new AtomicInteger();
        try (Door door = Door.onLoopback();
                SocketChannel silent = call(door, new byte[0]);
                SocketChannel wrong = call(door, new byte[WorkerMain.SECRET_BYTES]);
                SocketChannel admitted = door.admit(told, () -> {
                            if (turns.incrementAndGet() == 5) {
                                worker.add(org.apache.commons.io.function.Uncheck.get(
                                        () -> call(door, told.toByteArray())));
                            }
                            return turns.get() < 1000;
                        })
                        .orElseThrow();
                SocketChannel own = worker.get(0)) {
            assertThat(admitted.getRemoteAddress()).isEqualTo(own.getLocalAddress());
            assertThat(silent.read(ByteBuffer.allocate(1))).isNegative();
            assertThat(wrong.read(ByteBuffer.allocate(1))).isNegative();
        }
    }
}
