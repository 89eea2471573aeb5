package arbiter.sandbox.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbiter.sandbox.protocol.Limit;
import arbiter.sandbox.protocol.Signal;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/** Stands in for the program's keyboard and console. */
final class StandardStreams {

    private final Outbox outbox;
    private long printed;

    StandardStreams(Outbox outbox) {
        this.outbox = outbox;
    }

    void install() {
        PrintStream console = new PrintStream(
                new OutputStream() {
                    @Override
                    public void write(int b) {
                        count(1);
                    }

                    @Override
                    public void write(byte[] bytes, int offset, int length) {
                        count(length);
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

    synchronized void startCase() {
        printed = 0;
    }

    private synchronized void count(int bytes) {
        printed += bytes;
        if (printed > Signal.MOST_OUTPUT_MEGABYTES << 20) {
            outbox.abort(Limit.OUTPUT);
        }
    }
}
