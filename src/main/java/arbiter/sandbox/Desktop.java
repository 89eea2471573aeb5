package arbiter.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import arbiter.io.Bundle;
import arbiter.io.Disk;
import arbiter.io.Scratch;
import arbiter.sandbox.window.Sighting;
import arbiter.sandbox.window.WindowMain;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * A student's own program on a private display. The display, its window manager and the program each have a sandbox, so
 * that the program can reach nothing of the other two but the display's socket. All three end with the thread that made this.
 */
public final class Desktop implements AutoCloseable {
    private static final String DISPLAY_SOCKETS = "/tmp/.X11-unix";
    private static final Path SERVER = Path.of("/usr/bin/Xvnc");
    private static final Path MANAGER = Path.of("/usr/bin/openbox");
    private static final int MOST_REPORTED_BYTES = 24 << 20;
    private static final long MOST_MEMORY = 2L << 30;
    private static final int MOST_THREADS = 400;

    private final Scratch door = new Scratch();
    private final Bubblewrap bubblewrap;
    private final List<Process> processes = new CopyOnWriteArrayList<>();
    private final List<Sighting> sightings = Collections.synchronizedList(new ArrayList<>());
    private final Thread listener;

    /** What this machine lacks for it. */
    public static Optional<String> obstacle(Sandbox sandbox) {
        if (sandbox.isolation() != Isolation.BUBBLEWRAP) {
            return Optional.of(
                    ("A student's own window runs only in the full sandbox, on Linux. " + sandbox.remedy()).strip());
        }
        return Files.isExecutable(SERVER) && Files.isExecutable(MANAGER)
                ? Optional.empty()
                : Optional.of(
                        "Install a private display: sudo apt-get install tigervnc-standalone-server openbox fonts-wqy-microhei");
    }

    /** The jars of the distribution's OpenJFX; none if it is not installed. */
    public static List<Path> javaFx() {
        return Stream.of("base", "graphics", "controls", "fxml", "swing", "media")
                .map(module -> Path.of("/usr/share/openjfx/lib/javafx." + module + ".jar"))
                .filter(Files::exists)
                .toList();
    }

    /** @param choice what {@link WindowMain} is to press, or that it is live */
    public Desktop(Sandbox sandbox, Program program, String mainClass, int choice) {
        bubblewrap = sandbox.bubblewrap();
        try {
            Path sockets = Files.createDirectories(door.path().resolve("display"));
            Path viewers = Files.createDirectories(door.path().resolve("viewers"));
            List<String> client = List.of(
                    "--ro-bind",
                    sockets.toString(),
                    DISPLAY_SOCKETS,
                    "--setenv",
                    "DISPLAY",
                    ":0",
                    "--setenv",
                    "HOME",
                    Bubblewrap.SCRATCH);
            awaitALine(start(
                    system("/usr", "/bin"),
                    List.of(
                            "--tmpfs",
                            "/tmp",
                            "--bind",
                            sockets.toString(),
                            DISPLAY_SOCKETS,
                            "--bind",
                            viewers.toString(),
                            "/viewers"),
                    List.of(
                            SERVER.toRealPath().toString(),
                            ":0",
                            "-displayfd",
                            "1",
                            "-geometry",
                            "1400x1000",
                            "-depth",
                            "24",
                            "-ac",
                            "-nolisten",
                            "tcp",
                            "-extension",
                            "MIT-SHM",
                            "-extension",
                            "GLX",
                            "-rfbport",
                            "-1",
                            "-rfbunixpath",
                            "/viewers/vnc",
                            "-SecurityTypes",
                            "None",
                            "-AlwaysShared",
                            "-SendCutText=0")));
            Path settings = door.path().resolve("openbox.xml");
            Disk.write(settings, Disk.bytes(Bundle.path("templates/openbox.xml")));
            awaitALine(start(
                    Stream.concat(system("/usr", "/bin").stream(), Stream.of(settings))
                            .toList(),
                    client,
                    List.of(MANAGER.toString(), "--config-file", settings.toString(), "--startup", "/bin/echo")));
            Process student = start(
                    Stream.concat(
                                    system(
                                            "/usr/share/X11",
                                            "/usr/share/mime",
                                            "/usr/share/icons",
                                            "/usr/share/glib-2.0")
                                            .stream(),
                                    Stream.of(sandbox.apiJar(), agent(), program.home()))
                            .toList(),
                    client,
                    java(sandbox, program, mainClass, choice));
            listener = new Thread(() -> listen(student), "desktop");
        } catch (IOException e) {
            close();
            throw new SandboxFault("The private display could not start", e);
        }
        listener.setDaemon(true);
        listener.start();
        watch();
    }

    private static List<Path> system(String... folders) {
        return Stream.of(folders).map(Path::of).filter(Files::exists).toList();
    }

    private Path agent() {
        Path classes = door.path().resolve("agent");
        Disk.copyTree(Bundle.path("arbiter/sandbox/window"), classes.resolve("arbiter/sandbox/window"));
        return classes;
    }

    private List<String> java(Sandbox sandbox, Program program, String mainClass, int choice) {
        List<String> command = new ArrayList<>(List.of(
                Sandbox.JAVA,
                "-Xmx768m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-XX:ActiveProcessorCount=2",
                "-Dfile.encoding=UTF-8",
                "-Dawt.robot.gtk=false",
                "-Dawt.useSystemAAFontSettings=on",
                "-Dprism.order=sw",
                "-Djava.io.tmpdir=" + Bubblewrap.SCRATCH,
                "-Duser.home=" + Bubblewrap.SCRATCH,
                "-cp",
                Stream.of(sandbox.apiJar(), door.path().resolve("agent"), program.resources())
                        .map(Path::toString)
                        .collect(joining(File.pathSeparator)),
                WindowMain.class.getName(),
                mainClass,
                String.valueOf(choice),
                program.home().toString()));
        program.classPath().forEach(place -> command.add(place.toString()));
        return command;
    }

    private Process start(List<Path> visible, List<String> mounts, List<String> program) throws IOException {
        Process process = Sandbox.bare(Stream.concat(bubblewrap.command(visible, mounts).stream(), program.stream())
                        .toList())
                .redirectErrorStream(false)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        processes.add(process);
        return process;
    }

    private static void awaitALine(Process process) throws IOException {
        CompletableFuture<Integer> said = CompletableFuture.supplyAsync(
                () -> org.apache.commons.io.function.Uncheck.get(
                        () -> process.getInputStream().read()),
                task -> new Thread(task).start());
        if (said.completeOnTimeout(-1, 1, TimeUnit.MINUTES).join() < 0) {
            throw new IOException("it ended, or did not answer");
        }
    }

    private void listen(Process student) {
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(
                org.apache.commons.io.input.BoundedInputStream.builder()
                        .setInputStream(student.getInputStream())
                        .setMaxCount(MOST_REPORTED_BYTES)
                        .get(),
                UTF_8))) {
            lines.lines()
                    .limit(100_000)
                    .map(Sighting::parse)
                    .flatMap(Optional::stream)
                    .forEach(sightings::add);
        } catch (IOException | UncheckedIOException stopped) {
            // What was seen so far stands.
        }
    }

    private void watch() {
        List<Usage> used = processes.stream().map(Usage::of).toList();
        if (used.stream()
                        .anyMatch(usage -> usage.residentBytes() > MOST_MEMORY
                                || usage.threads() > MOST_THREADS
                                || usage.processes() > Watchdog.MOST_PROCESSES)
                || (!bubblewrap.sized()
                        && processes.stream()
                                .anyMatch(process -> Bubblewrap.scratchUsed(process) > Bubblewrap.SCRATCH_BYTES))) {
            sightings.add(Sighting.of(
                    Sighting.Kind.CRASH,
                    "Stopped for using too much memory or disk, or too many threads or processes."));
            close();
        } else if (processes.stream().anyMatch(Process::isAlive)) {
            CompletableFuture.delayedExecutor(200, TimeUnit.MILLISECONDS).execute(this::watch);
        }
    }

    /** Waits for the program to end, and tells whether it has. */
    public boolean ended(Duration patience) {
        try {
            listener.join(Math.max(1, patience.toMillis()));
        } catch (InterruptedException e) {
            throw new SandboxFault("Interrupted", e);
        }
        return !listener.isAlive();
    }

    public List<Sighting> sightings() {
        return List.copyOf(sightings);
    }

    /** A new connection to the display, which speaks VNC. */
    public SocketChannel connect() throws IOException {
        return SocketChannel.open(UnixDomainSocketAddress.of(door.path().resolve("viewers/vnc")));
    }

    /** Types a line into the program's console. */
    public void type(String line) throws IOException {
        OutputStream console = processes.get(processes.size() - 1).getOutputStream();
        console.write((line + "\n").getBytes(UTF_8));
        console.flush();
    }

    @Override
    public void close() {
        for (Process process : processes) {
            // The innermost first, so that each is collected by its parent.
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.onExit()
                    .completeOnTimeout(process, 300, TimeUnit.MILLISECONDS)
                    .join()
                    .destroyForcibly();
        }
        door.close();
    }
}
