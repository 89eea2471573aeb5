package arbiter.play.swing;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Test classes run in two processes on one screen, so those that move its mouse take turns. */
final class TakesTheMouse implements BeforeAllCallback, AfterAllCallback {
    private FileChannel turn;

    @Override
    public void beforeAll(ExtensionContext context) throws IOException {
        turn = FileChannel.open(Path.of("target", "mouse.lock"), CREATE, WRITE);
        turn.lock();
    }

    @Override
    public void afterAll(ExtensionContext context) throws IOException {
        turn.close();
    }
}
