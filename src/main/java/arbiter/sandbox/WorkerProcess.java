package arbiter.sandbox;

import arbiter.io.Scratch;
import arbiter.sandbox.worker.WorkerMain;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A worker's JVM, with its folder and display. It can start before its program is laid out. */
final class WorkerProcess implements AutoCloseable {
    /** All that the command line has to know of a program. */
    record Launch(Path home, Optional<Path> resources, boolean swing, boolean display) {
        static Launch of(Program program) {
            return new Launch(
                    program.home(),
                    program.resources(),
                    program.needs().contains(WorkerMain.Need.SWING),
                    program.needs().contains(WorkerMain.Need.DISPLAY));
        }
    }

    private final Scratch folder = new Scratch();
    private @Nullable Display display;
    private final Process process;

    WorkerProcess(Sandbox sandbox, Launch launch, long heapBytes, List<String> jvmOptions) {
        try {
            if (launch.display() && Display.isInstalled()) {
                // One that outlived its worker could carry a hidden case to the next.
                display = new Display(sandbox, false);
            }
            process = sandbox.worker(launch, heapBytes, folder.path(), jvmOptions, display)
                    .start();
            folder.heldBy(process);
        } catch (IOException e) {
            release();
            throw new SandboxFault("The worker JVM could not start", e);
        }
    }

    Process process() {
        return process;
    }

    Path folder() {
        return folder.path();
    }

    @Nullable
    Display display() {
        return display;
    }

    /** Kills the innermost processes first, so that each is collected by its parent and none is left behind. */
    @Override
    public void close() {
        try {
            List<ProcessHandle> inner = process.descendants().toList();
            inner.forEach(ProcessHandle::destroyForcibly);
            if (inner.isEmpty() || !process.waitFor(200, TimeUnit.MILLISECONDS)) {
                process.destroyForcibly().waitFor();
            }
            process.destroy();
        } catch (InterruptedException e) {
            process.destroyForcibly();
            throw new SandboxFault("The worker could not be stopped", e);
        } finally {
            release();
        }
    }

    private void release() {
        if (display != null) {
            display.close();
        }
        folder.close();
    }
}
