package arbiter.sandbox;

import arbiter.io.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.SystemUtils;

/** A private X server. Under bubblewrap it has a sandbox of its own, and ends with the thread that made it. */
final class Display implements AutoCloseable {
    static final Path WITH_VNC = Path.of("/usr/bin/Xvnc");
    private static final Path PLAIN = Path.of("/usr/bin/Xvfb");
    private static final String SOCKETS = "/tmp/.X11-unix";
    /** A client can have the server keep pictures for it. */
    private static final int MOST_KILOBYTES = 320 << 10;

    private final Scratch door = new Scratch();
    private final Process server;
    private final String name;

    static boolean isInstalled() {
        return SystemUtils.IS_OS_LINUX && (Files.isExecutable(PLAIN) || Files.isExecutable(WITH_VNC));
    }

    /** @param viewed whether a person may connect to it, which needs bubblewrap */
    Display(Sandbox sandbox, boolean viewed) throws IOException {
        List<String> command = new ArrayList<>(sandbox.wrapper(
                existing("/usr", "/bin"),
                List.of(
                        "--tmpfs",
                        "/tmp",
                        "--bind",
                        folder("sockets"),
                        SOCKETS,
                        "--bind",
                        folder("viewers"),
                        "/viewers")));
        if (viewed || !Files.isExecutable(PLAIN)) {
            command.addAll(List.of(
                    WITH_VNC.toRealPath().toString(), "-geometry", "1400x1000", "-depth", "24", "-rfbport", "-1"));
        } else {
            command.addAll(List.of(PLAIN.toString(), "-screen", "0", "1400x1000x24"));
        }
        command.addAll(List.of(
                (viewed ? "-rfbunixpath /viewers/vnc -SecurityTypes None -AlwaysShared -SendCutText=0" : "-terminate")
                        .split(" ")));
        command.addAll(List.of(
                ("-displayfd 1 -ac -nolisten tcp -extension MIT-SHM -extension GLX -ld " + MOST_KILOBYTES).split(" ")));
        server = start(command);
        try {
            name = ":" + firstLine(server);
        } catch (IOException silent) {
            close();
            throw silent;
        }
    }

    private String folder(String name) throws IOException {
        return Files.createDirectories(door.path().resolve(name)).toString();
    }

    static List<Path> existing(String... folders) {
        return Stream.of(folders).map(Path::of).filter(Files::exists).toList();
    }

    static Process start(List<String> command) throws IOException {
        return Sandbox.bare(command)
                .redirectErrorStream(false)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    static String firstLine(Process process) throws IOException {
        String line = CompletableFuture.supplyAsync(
                        () -> Uncheck.get(() -> process.inputReader().readLine()), task -> new Thread(task).start())
                .completeOnTimeout(null, 1, TimeUnit.MINUTES)
                .join();
        if (line == null) {
            throw new IOException("the private display ended, or did not answer");
        }
        return line;
    }

    /** The value of {@code DISPLAY}. */
    String name() {
        return name;
    }

    Process server() {
        return server;
    }

    /** Where VNC is spoken. */
    Path viewersSocket() {
        return door.path().resolve("viewers/vnc");
    }

    /** The options of bubblewrap for a program that is to open windows here. */
    List<String> forClient() throws IOException {
        List<String> options =
                new ArrayList<>(List.of("--ro-bind", folder("sockets"), SOCKETS, "--setenv", "DISPLAY", name));
        for (Path shared : existing("/usr/share/X11", "/usr/share/mime", "/usr/share/icons", "/usr/share/glib-2.0")) {
            options.addAll(List.of("--ro-bind", shared.toString(), shared.toString()));
        }
        return options;
    }

    /** The innermost first, so that each is collected by its parent. */
    static void stop(Process process) {
        List<ProcessHandle> inner = process.descendants().toList();
        inner.forEach(ProcessHandle::destroyForcibly);
        if (inner.isEmpty()) {
            process.destroy();
        }
        process.onExit()
                .completeOnTimeout(process, 300, TimeUnit.MILLISECONDS)
                .join()
                .destroyForcibly();
    }

    @Override
    public void close() {
        stop(server);
        door.close();
    }
}
