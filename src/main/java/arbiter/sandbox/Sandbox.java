package arbiter.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import arbiter.api.Square;
import arbiter.io.Message;
import arbiter.io.Scratch;
import arbiter.sandbox.worker.PrivateFiles;
import arbiter.sandbox.worker.WorkerMain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The best containment that this machine offers, and the command line that starts a worker inside it. */
public final class Sandbox {
    static final Path JAVA_HOME = Path.of(System.getProperty("java.home"));
    static final String JAVA = JAVA_HOME.resolve("bin").resolve("java").toString();
    /** For the worker's own objects and Swing's, so that the rubric's heap is all the program's. */
    private static final long OWN_HEAP = 16 << 20;

    private static final List<String> AS_NOBODY =
            List.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups", "--no-new-privs");

    private final Isolation isolation;
    private final Message obstacle;
    private final String complaint;
    private final WorkerRuntime runtime;
    private final Bubblewrap bubblewrap;
    private @Nullable Boolean hasDisplay;

    private Sandbox(Isolation isolation, String complaint, WorkerRuntime runtime) {
        this(isolation, complaint, runtime, new Bubblewrap(true));
    }

    /** @param complaint what bubblewrap said; empty where it was not tried, or started */
    private Sandbox(Isolation isolation, String complaint, WorkerRuntime runtime, Bubblewrap bubblewrap) {
        this.bubblewrap = bubblewrap;
        this.isolation = isolation;
        this.complaint = complaint;
        obstacle =
                complaint.isEmpty() ? Message.of("sandbox.needsLinux") : Message.of("sandbox.cannotStart", complaint);
        this.runtime = runtime;
    }

    /** The strongest that there is, ready for many workers. */
    public static Sandbox best() {
        Sandbox sandbox = strongest();
        sandbox.speedUpWorkers();
        return sandbox;
    }

    /** Makes every later worker on this machine start faster. The first time, that takes about a second. */
    public void speedUpWorkers() {
        runtime.archiveOnce();
    }

    /** Tries each kind of isolation, strongest first, by starting Java inside it. */
    public static Sandbox strongest() {
        if (!System.getProperty("os.name").equals("Linux")) {
            return new Sandbox(Isolation.PROCESS, "", WorkerRuntime.cached());
        }
        Bubblewrap bubblewrap = new Bubblewrap(true);
        Optional<String> obstacle = obstacle(bubblewrap.command(List.of()));
        if (obstacle.filter(complaint -> complaint.contains("--size")).isPresent()) {
            bubblewrap = new Bubblewrap(false);
            obstacle = obstacle(bubblewrap.command(List.of()));
        }
        if (obstacle.isEmpty()) {
            return new Sandbox(Isolation.BUBBLEWRAP, "", WorkerRuntime.cached(), bubblewrap);
        }
        String why = obstacle.get();
        return obstacle(AS_NOBODY).isEmpty()
                ? new Sandbox(Isolation.UNPRIVILEGED, why, WorkerRuntime.readableByAll())
                : new Sandbox(Isolation.PROCESS, why, WorkerRuntime.cached());
    }

    public Isolation isolation() {
        return isolation;
    }

    /** Whether a worker can have real windows: on a private display, or else on the user's own. It is tried once. */
    public synchronized boolean hasDisplay() {
        if (hasDisplay == null) {
            hasDisplay = opensAWindow();
        }
        return hasDisplay;
    }

    private boolean opensAWindow() {
        try (Scratch home = new Scratch();
                Worker trial = new Worker(
                        this,
                        new Program(
                                "",
                                home.path(),
                                List.of(home.path()),
                                Set.of(WorkerMain.Need.SWING, WorkerMain.Need.DISPLAY)),
                        List.of(new Square('a', 1)),
                        OWN_HEAP,
                        List.of())) {
            return trial.hasSwing();
        } catch (SandboxFault noDisplay) {
            return false;
        }
    }

    /** The same, as on a machine that has no display. */
    public Sandbox withoutDisplay() {
        Sandbox headless = new Sandbox(isolation, complaint, runtime, bubblewrap);
        headless.hasDisplay = false;
        return headless;
    }

    /** What to put before a command, to contain it. Only bubblewrap heeds the arguments. */
    List<String> wrapper(List<Path> visible, List<String> mounts) {
        return switch (isolation) {
            case BUBBLEWRAP -> bubblewrap.command(visible, mounts);
            case UNPRIVILEGED -> AS_NOBODY;
            case PROCESS -> List.of();
        };
    }

    /** A jar that holds the API and nothing of the reference, to compile submissions against. */
    public Path apiJar() {
        return runtime.jar();
    }

    /** Why bubblewrap did not start, if it did not. */
    public Message obstacle() {
        return obstacle;
    }

    /** How to get the full sandbox; empty when it is there, or when we know no way. */
    public String remedy() {
        return Bubblewrap.remedy(complaint);
    }

    Bubblewrap bubblewrap() {
        return bubblewrap;
    }

    /** Whether the watchdog must measure the scratch folder, as the kernel does not. */
    boolean scratchUncapped() {
        return !bubblewrap.sized();
    }

    /** What the user should know when the sandbox is not complete. */
    public Optional<Message> warning() {
        return isolation == Isolation.BUBBLEWRAP
                ? Optional.empty()
                : Optional.of(Message.of("sandbox." + isolation.label(), obstacle));
    }

    /** @param folder a private folder for the socket, which without bubblewrap also holds the scratch folder */
    ProcessBuilder worker(
            WorkerProcess.Launch launch,
            long heapBytes,
            Path folder,
            List<String> jvmOptions,
            @Nullable Display display)
            throws IOException {
        List<String> command = new ArrayList<>(wrapper(
                List.of(runtime.folder(), launch.home(), folder), display == null ? List.of() : display.forClient()));
        String scratch = folder.resolve("scratch").toString();
        Path directory = folder;
        if (isolation == Isolation.BUBBLEWRAP) {

            scratch = Bubblewrap.SCRATCH;
        } else {
            directory = Files.createDirectories(Path.of(scratch, PrivateFiles.PROJECT));
        }
        if (isolation == Isolation.UNPRIVILEGED) {
            Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx--x--x"));
            for (Path writable : List.of(Path.of(scratch), directory)) {
                Files.setPosixFilePermissions(writable, PosixFilePermissions.fromString("rwxrwxrwx"));
            }
            // Java looks at its class path as it starts.
            if (launch.resources().isPresent()) {
                openToAll(launch.home());
            }
        }
        command.add(JAVA);
        command.addAll(runtime.options(launch));
        command.addAll(jvmOptions);
        command.addAll(List.of(
                "-Xmx" + (heapBytes + OWN_HEAP) / 1024 + "k", "-Djava.io.tmpdir=" + scratch, "-Duser.home=" + scratch));
        command.addAll(List.of(WorkerMain.class.getName(), String.valueOf(launch.swing() && !launch.display())));
        ProcessBuilder builder = bare(command).directory(directory.toFile());
        for (String variable : List.of("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "TEMP", "TMP")) {
            builder.environment().put(variable, scratch);
        }
        builder.environment().putAll(Map.of("USER", "student", "USERNAME", "student"));
        if (display != null) {
            builder.environment().putAll(Map.of("DISPLAY", display.name(), WorkerMain.PRIVATE_DISPLAY, "1"));
        } else if (isolation == Isolation.PROCESS && launch.display()) {
            builder.environment().put("DISPLAY", Objects.toString(System.getenv("DISPLAY"), ""));
            builder.environment()
                    .put(
                            "XAUTHORITY",
                            Objects.toString(
                                    System.getenv("XAUTHORITY"), System.getProperty("user.home") + "/.Xauthority"));
        }
        return builder;
    }

    /** Lets a started worker reach its program and socket, and gives the words that tell it of them. */
    List<String> handOver(Program program, List<Square> squares, Path folder, String address) throws IOException {
        if (isolation == Isolation.UNPRIVILEGED) {
            Files.setPosixFilePermissions(folder.resolve(Worker.SOCKET), PosixFilePermissions.fromString("rw-rw-rw-"));
            openToAll(program.home());
        }
        List<String> words = new ArrayList<>(List.of(address, program.gameClass()));
        words.add(squares.stream().map(Square::toString).collect(joining(",")));
        words.add(program.needs().stream()
                .map(need -> need == WorkerMain.Need.FILES && isolation == Isolation.BUBBLEWRAP
                        ? WorkerMain.Need.LINKED_FILES
                        : need)
                .map(Enum::name)
                .collect(joining(",", ",", "")));
        words.add(program.home().toString());
        program.classPath().forEach(place -> words.add(place.toString()));
        return words;
    }

    /** A limited process, for running our own code. */
    static Sandbox plain(WorkerRuntime runtime) {
        return new Sandbox(Isolation.PROCESS, "", runtime);
    }

    static void openToAll(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.toList()) {
                Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwxr-xr-x"));
            }
        }
    }

    /** The environment may hold secrets, and JVM options that would change a mark. */
    static ProcessBuilder bare(List<String> command) {
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().keySet().removeIf(name -> !name.equalsIgnoreCase("SystemRoot") && !name.equals("PATH"));
        builder.environment().put("LANG", "C.UTF-8");
        return builder;
    }

    private static Optional<String> obstacle(List<String> wrapper) {
        List<String> command = new ArrayList<>(wrapper);
        command.addAll(List.of(JAVA, "--full-version"));
        try {
            Process probe = bare(command).start();
            String output = new String(probe.getInputStream().readAllBytes(), UTF_8);
            return probe.waitFor() == 0 ? Optional.empty() : Optional.of(output.strip());
        } catch (IOException e) {
            return Optional.of(wrapper.get(0) + " is not installed");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new SandboxFault("Interrupted", e);
        }
    }
}
