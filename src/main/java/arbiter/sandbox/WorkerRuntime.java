package arbiter.sandbox;

import arbiter.api.Move;
import arbiter.api.Square;
import arbiter.io.Archives;
import arbiter.io.Bundle;
import arbiter.io.Disk;
import arbiter.io.Fingerprint;
import arbiter.io.Scratch;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Request;
import arbiter.sandbox.worker.WarmUpGame;
import arbiter.sandbox.worker.WorkerMain;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.commons.io.function.IORunnable;

/**
 * The worker's own files: a jar with the API and the worker and nothing else, and a class-data archive that halves its
 * start-up. They are made once for each version of the worker and of Java, and kept in the user's cache folder.
 */
record WorkerRuntime(Path folder) {
    private static final List<String> JVM = List.of(
            // On Java 17 only G1 can map the archive's ready-made objects, which saves more than its threads cost.
            "-XX:+UseG1GC",
            "-XX:ParallelGCThreads=1",
            "-XX:G1ConcRefinementThreads=0",
            // Compiling is a quarter of a worker's short life.
            "-XX:CICompilerCount=1",
            "-XX:CompileThresholdScaling=2",
            "-XX:C1MaxInlineSize=10",
            "-Dsun.reflect.inflationThreshold=1000000",
            "-XX:TieredStopAtLevel=1",
            "-XX:-UsePerfData",
            // Moving the archive to a random address would copy every page of it.
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:ArchiveRelocationMode=0",
            "-XX:ActiveProcessorCount=2",
            "-XX:-OmitStackTraceInFastThrow",
            "-XX:MaxMetaspaceSize=128m",
            "-XX:MaxDirectMemorySize=32m",
            "-Xms8m",
            // A game with a large table would otherwise pay for its pages again after every collection.
            "-XX:MaxHeapFreeRatio=100",
            "-Dfile.encoding=UTF-8",
            "-Duser.name=student",
            "-Duser.language=en");

    static WorkerRuntime cached() {
        Map<String, byte[]> classes = classes();
        Fingerprint key = new Fingerprint().add(Sandbox.JAVA_HOME + " " + Runtime.version() + JVM);
        classes.values().forEach(key::add);
        Path folder = Disk.cache().resolve("worker-" + key.finish());
        WorkerRuntime runtime = new WorkerRuntime(folder);
        if (!folder.isAbsolute()) {
            return temporary();
        }
        if (Files.exists(runtime.archive())) {
            return runtime;
        }
        try {
            runtime.makeOnce(runtime.jar(), () -> Disk.write(runtime.jar(), Archives.zip(classes)));
            return runtime;
        } catch (IOException | UncheckedIOException noCache) {
            return temporary();
        }
    }

    /** Takes about a second, the first time. Workers do without an archive that cannot be made, or that would not be kept. */
    void archiveOnce() {
        try {
            if (!Files.exists(archive()) && Files.exists(lock())) {
                makeOnce(classList(), this::makeArchive);
            }
        } catch (IOException | UncheckedIOException | SandboxFault noArchive) {
            // They only start more slowly.
        }
    }

    /** The lock keeps shares of a class that start together from making a file twice. */
    private void makeOnce(Path file, IORunnable making) throws IOException {
        synchronized (WorkerRuntime.class) {
            Files.createDirectories(folder);
            try (FileChannel lock = FileChannel.open(lock(), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                lock.lock();
                if (!Files.exists(file)) {
                    making.run();
                }
            }
        }
    }

    static WorkerRuntime readableByAll() {
        WorkerRuntime runtime = temporary();
        try {
            Sandbox.openToAll(runtime.folder());
        } catch (IOException e) {
            throw new SandboxFault("Cannot share the worker's files", e);
        }
        return runtime;
    }

    private static WorkerRuntime temporary() {
        WorkerRuntime runtime = new WorkerRuntime(new Scratch().path());
        Disk.write(runtime.jar(), Archives.zip(classes()));
        return runtime;
    }

    private static Map<String, byte[]> classes() {
        Map<String, byte[]> classes = new TreeMap<>();
        for (String folder :
                List.of("arbiter/api/", "arbiter/adapter/", "arbiter/sandbox/protocol/", "arbiter/sandbox/worker/")) {
            Disk.files(Bundle.path(folder)).forEach((name, file) -> classes.put(folder + name, Disk.bytes(file)));
        }
        return classes;
    }

    Path jar() {
        return folder.resolve("worker.jar");
    }

    private Path lock() {
        return folder.resolve("lock");
    }

    private Path classList() {
        return folder.resolve("classes.txt");
    }

    private Path archive() {
        return folder.resolve("worker.jsa");
    }

    List<String> options(WorkerProcess.Launch launch) {
        List<String> options = new ArrayList<>(JVM);
        options.addAll(
                launch.display()
                        ? List.of(
                                "-Dapple.awt.UIElement=true",
                                "-Dsun.awt.disableGtkFileDialogs=true",
                                "-Dprism.order=sw",
                                "-Djava.awt.headless=false")
                        : List.of("-Djava.awt.headless=true"));
        // The system's loader, too, must find the program's resources.
        options.addAll(List.of(
                "-cp",
                jar()
                        + launch.resources()
                                .map(folder -> File.pathSeparator + folder)
                                .orElse("")));
        if (Files.exists(archive())) {
            options.add("-XX:SharedArchiveFile=" + archive());
        }
        return options;
    }

    /** Runs the warmUp to learn which classes a worker loads. If the JVM cannot archive them, workers do without. */
    private void makeArchive() throws IOException {
        Path list = classList();
        Path draft = folder.resolve("draft.jsa");
        Program warmUp = new Program(WarmUpGame.class.getName(), folder, List.of(jar()), Set.of(WorkerMain.Need.SWING));
        List<Call> calls = List.of(
                Call.START,
                Call.BOARD,
                Call.STATUS,
                Call.SAVE,
                new Call.PieceAt(new Square('a', 1)),
                new Call.Load(""),
                new Call.Play(""),
                new Call.MakeMove(Move.parse("a1")),
                new Call.Targets(new Square('a', 1)));
        try (Worker worker = new Worker(
                Sandbox.plain(this),
                warmUp,
                List.of(new Square('a', 1)),
                1 << 28,
                List.of("-XX:DumpLoadedClassList=" + list))) {
            worker.send(new Request(Request.Mode.ALONE, Set.of(), calls));
            worker.next(calls, Duration.ofMinutes(1), Duration.ZERO);
        }
        List<String> dump = new ArrayList<>(
                List.of(Sandbox.JAVA, "-Xshare:dump", "-XX:+UseG1GC", "-Xmx256m", "-cp", jar().toString()));
        dump.addAll(List.of("-XX:SharedClassListFile=" + list, "-XX:SharedArchiveFile=" + draft));
        Process process = Sandbox.bare(dump)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        if (process.onExit().join().exitValue() == 0) {
            Files.move(draft, archive(), StandardCopyOption.ATOMIC_MOVE);
        }
    }
}
