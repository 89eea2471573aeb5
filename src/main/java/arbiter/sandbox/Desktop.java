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
    private static final Path MANAGER = Path.of("/usr/bin/openbox");
    private static final int MOST_REPORTED_BYTES = 24 << 20;
    private static final long MOST_MEMORY = 3L << 30;
    private static final int MOST_THREADS = 400;

    private final Scratch door = new Scratch();
    private final Bubblewrap bubblewrap;
    private final Display display;
    private final List<Process> processes = new CopyOnWriteArrayList<>();
    private final List<Sighting> sightings = Collections.synchronizedList(new ArrayList<>());
    private final Thread listener;

    /** What this machine lacks for it. */
    public static Optional<String> obstacle(Sandbox sandbox) {
        if (sandbox.isolation() != Isolation.BUBBLEWRAP) {
            return Optional.of(
                    ("A student's own window runs only in the full sandbox, on Linux. " + sandbox.remedy()).strip());
        }
        return Files.isExecutable(Display.WITH_VNC) && Files.isExecutable(MANAGER)
                ? Optional.empty()
                : Optional.of(
                        "Install a private display: sudo apt-get install tigervnc-standalone-server openbox fonts-wqy-microhei");
    }

    /** @param choice what {@link WindowMain} is to press, or that it is live */
    public Desktop(Sandbox sandbox, Program program, String mainClass, int choice) {
        bubblewrap = sandbox.bubblewrap();
        try {
            display = new Display(sandbox, true);
        } catch (IOException e) {
            door.close();
            throw new SandboxFault("The private display could not start", e);
        }
        try {
            List<String> client = new ArrayList<>(display.forClient());
            client.addAll(List.of("--setenv", "HOME", Bubblewrap.SCRATCH));
            Path settings = door.path().resolve("openbox.xml");
            Disk.write(settings, Disk.bytes(Bundle.path("templates/openbox.xml")));
            Display.firstLine(start(
                    Stream.concat(Display.existing("/usr", "/bin").stream(), Stream.of(settings))
                            .toList(),
                    client,
                    List.of(MANAGER.toString(), "--config-file", settings.toString(), "--startup", "/bin/echo")));
            Process student = start(
                    List.of(sandbox.apiJar(), agent(), program.home()),
                    client,
                    java(sandbox, program, mainClass, choice));
            listener = new Thread(() -> listen(student), "desktop");
        } catch (IOException e) {
            close();
            throw new SandboxFault("The window manager or the program could not start", e);
        }
        listener.setDaemon(true);
        listener.start();
        watch();
    }

    private Path agent() {
        Path classes = door.path().resolve("agent");
        Disk.copyTree(Bundle.path("arbiter/sandbox/window"), classes.resolve("arbiter/sandbox/window"));
        return classes;
    }

    private List<String> java(Sandbox sandbox, Program program, String mainClass, int choice) {
        List<String> command = new ArrayList<>(List.of(
                Sandbox.JAVA,
                "-Xmx1536m",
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
                Stream.concat(Stream.of(sandbox.apiJar(), door.path().resolve("agent")), program.resources().stream())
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
        Process process = Display.start(Stream.concat(bubblewrap.command(visible, mounts).stream(), program.stream())
                .toList());
        processes.add(process);
        return process;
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
        List<Usage> used = Stream.concat(processes.stream(), Stream.of(display.server()))
                .map(Usage::of)
                .toList();
        if (used.stream()
                        .anyMatch(usage -> usage.residentBytes() > MOST_MEMORY
                                || usage.threads() > MOST_THREADS
                                || usage.processes() > Watchdog.MOST_PROCESSES)
                || (!bubblewrap.sized()
                        && processes.stream()
                                .anyMatch(process -> Bubblewrap.scratchUsed(process) > Bubblewrap.SCRATCH_BYTES))) {
            sightings.add(Sighting.of(
                    Sighting.Kind.LIMIT, "it needed more memory, disk, threads or processes than the sandbox allows"));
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
        return SocketChannel.open(UnixDomainSocketAddress.of(display.viewersSocket()));
    }

    /** Types a line into the program's console. */
    public void type(String line) throws IOException {
        OutputStream console = processes.get(processes.size() - 1).getOutputStream();
        console.write((line + "\n").getBytes(UTF_8));
        console.flush();
    }

    @Override
    public void close() {
        processes.forEach(Display::stop);
        display.close();
        door.close();
    }
}
