package arbiter.sandbox.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbiter.sandbox.protocol.Limit;
import arbiter.sandbox.protocol.Signal;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/** Stands in for the program's keyboard and console. */
final class StandardStreams {

    private static final int MOST_ECHOED = 4000;

    private final Outbox outbox;
    private boolean echoing;
    private long printed;

    StandardStreams(Outbox outbox) {
        this.outbox = outbox;
    }

    void install() {
        PrintStream console = new PrintStream(
                new OutputStream() {
                    @Override
                    public void write(int b) {
                        write(new byte[] {(byte) b}, 0, 1);
                    }

                    @Override
                    public void write(byte[] bytes, int offset, int length) {
                        take(bytes, offset, length);
                    }
                },
                false,
                UTF_8);
        System.setOut(console);
        System.setErr(console);
        System.setIn(new InputStream() {
            @Override
            public int read() {
                outbox.abort(Limit.INPUT);
                return -1;
            }

            @Override
            public int read(byte[] bytes, int offset, int length) {
                return read();
            }
        });
    }

    synchronized void startCase(boolean echo) {
        printed = 0;
        echoing = echo;
    }

    private synchronized void take(byte[] bytes, int offset, int length) {
        if (echoing && printed < MOST_ECHOED) {
            outbox.tell(new Signal.Output(new String(bytes, offset, Math.min(length, MOST_ECHOED), UTF_8)));
        }
        printed += length;
        if (printed > Signal.MOST_OUTPUT_MEGABYTES << 20) {
            outbox.abort(Limit.OUTPUT);
        }
    }
}
