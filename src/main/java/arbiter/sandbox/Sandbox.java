package arbiter.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import arbiter.api.Square;
import arbiter.support.Disk;
import arbiter.worker.WorkerMain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The best containment that this machine offers, and the command line that starts a worker inside it. */
public final class Sandbox {
    static final Path JAVA_HOME = Path.of(System.getProperty("java.home"));
    static final String JAVA = JAVA_HOME.resolve("bin").resolve("java").toString();
    private static final int SCRATCH_BYTES = 16 << 20;
    private static final List<String> AS_NOBODY =
            List.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups", "--no-new-privs");

    private final Isolation isolation;
    private final String obstacle;
    private final WorkerRuntime runtime;

    private Sandbox(Isolation isolation, String obstacle, WorkerRuntime runtime) {
        this.isolation = isolation;
        this.obstacle = obstacle;
        this.runtime = runtime;
    }

    /** Tries each kind of isolation, strongest first, by starting Java inside it. */
    public static Sandbox best() {
        if (!System.getProperty("os.name").equals("Linux")) {
            return new Sandbox(Isolation.PROCESS, "bubblewrap needs Linux", WorkerRuntime.cached());
        }
        Optional<String> obstacle = obstacle(bubblewrap(List.of()));
        if (obstacle.isEmpty()) {
            return new Sandbox(Isolation.BUBBLEWRAP, "", WorkerRuntime.cached());
        }
        String why = "bubblewrap cannot start: " + obstacle.get();
        return obstacle(AS_NOBODY).isEmpty()
                ? new Sandbox(Isolation.UNPRIVILEGED, why, WorkerRuntime.readableByAll())
                : new Sandbox(Isolation.PROCESS, why, WorkerRuntime.cached());
    }

    public Isolation isolation() {
        return isolation;
    }

    /** A jar that holds the API and nothing of the reference, to compile submissions against. */
    public Path apiJar() {
        return runtime.jar();
    }

    /** What the user should know when the sandbox is not complete. */
    public Optional<String> warning() {
        return switch (isolation) {
            case BUBBLEWRAP -> Optional.empty();
            case UNPRIVILEGED ->
                Optional.of("No sandbox (" + obstacle + "). Submissions run as the user nobody, who can reach the"
                        + " network and any file that all users can read.");
            case PROCESS ->
                Optional.of("No sandbox (" + obstacle + "). Submissions run as a limited process with your rights.");
        };
    }

    /** @param door a private folder for the socket, which without bubblewrap is also the scratch folder */
    ProcessBuilder worker(Program program, List<Square> squares, long heapBytes, Path door, List<String> jvmOptions)
            throws IOException {
        List<String> command = new ArrayList<>();
        String scratch = door.toString();
        if (isolation == Isolation.BUBBLEWRAP) {
            command.addAll(bubblewrap(List.of(runtime.folder(), program.home(), door)));
            scratch = "/scratch";
        } else if (isolation == Isolation.UNPRIVILEGED) {
            Files.setPosixFilePermissions(door, PosixFilePermissions.fromString("rwx-wx-wx"));
            Files.setPosixFilePermissions(door.resolve(Worker.SOCKET), PosixFilePermissions.fromString("rw-rw-rw-"));
            openToAll(program.home());
            command.addAll(AS_NOBODY);
        }
        command.add(JAVA);
        command.addAll(runtime.options());
        command.addAll(jvmOptions);
        command.addAll(
                List.of("-Xmx" + heapBytes / 1024 + "k", "-Djava.io.tmpdir=" + scratch, "-Duser.home=" + scratch));
        command.addAll(
                List.of(WorkerMain.class.getName(), door.resolve(Worker.SOCKET).toString(), program.gameClass()));
        command.add(squares.stream().map(Square::toString).collect(joining(",")));
        program.classPath().forEach(place -> command.add(place.toString()));
        return bare(command).directory(door.toFile());
    }

    /** A limited process, for running our own code. */
    static Sandbox plain(WorkerRuntime runtime) {
        return new Sandbox(Isolation.PROCESS, "not asked for", runtime);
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

    private static List<String> bubblewrap(List<Path> visible) {
        List<String> command = new ArrayList<>(List.of(
                "bwrap",
                "--unshare-all",
                "--die-with-parent",
                "--new-session",
                "--as-pid-1",
                "--cap-drop",
                "ALL",
                "--proc",
                "/proc",
                "--dev",
                "/dev",
                "--size",
                String.valueOf(SCRATCH_BYTES),
                "--tmpfs",
                "/scratch",
                "--chdir",
                "/scratch"));
        Stream.of(systemFiles().stream(), visible.stream())
                .flatMap(Function.identity())
                .map(Path::toString)
                .forEach(path -> command.addAll(List.of("--ro-bind", path, path)));
        command.addAll(List.of("--remount-ro", "/dev", "--remount-ro", "/"));
        return command;
    }

    /** The JDK, the C library, the fonts that a Swing class may ask for, and the JDK's settings, which distributions keep under {@code /etc}. */
    private static List<Path> systemFiles() {
        List<Path> paths = new ArrayList<>(List.of(JAVA_HOME));
        Stream.of(
                        "/lib",
                        "/lib64",
                        "/usr/lib",
                        "/usr/lib64",
                        "/etc/ld.so.cache",
                        "/etc/crypto-policies",
                        "/usr/share/javazi-1.8",
                        "/etc/fonts",
                        "/usr/share/fonts",
                        "/usr/share/fontconfig",
                        "/var/cache/fontconfig")
                .map(Path::of)
                .filter(Files::exists)
                .forEach(paths::add);
        paths.addAll(Disk.children(Path.of("/etc")).stream()
                .filter(path -> path.toString().startsWith("/etc/java"))
                .toList());
        Collections.rotate(paths, -1);
        return paths;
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
