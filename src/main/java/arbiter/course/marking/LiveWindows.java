package arbiter.course.marking;

import arbiter.course.GradedClass;
import arbiter.course.screens.Screenshots;
import arbiter.course.screens.WindowEvidence;
import arbiter.grading.Grader;
import arbiter.io.Disk;
import arbiter.io.Scratch;
import arbiter.sandbox.Desktop;
import arbiter.sandbox.window.WindowMain;
import arbiter.submission.download.Submitter;
import arbiter.submission.intake.NotGradable;
import arbiter.submission.intake.WholeProject;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/** The students' programs that markers have open. Each lasts as long as the request that streams its screen. */
final class LiveWindows {
    /** Where distributions put noVNC, which draws the screen in the page. */
    static final Path VIEWER = Path.of("/usr/share/novnc");

    private static final int MOST_AT_ONCE = 8;
    private static final Duration UNWATCHED = Duration.ofSeconds(90);

    record Status(String main, List<String> mains, String errors, WindowEvidence.Console console, String ending) {}

    private record Running(
            Desktop desktop,
            SocketChannel screen,
            String main,
            WholeProject project,
            java.util.concurrent.atomic.AtomicLong lastAsked) {}

    private final Grader grader;
    private final GradedClass graded;
    private final Map<String, byte[]> samples;
    private final Semaphore places = new Semaphore(MOST_AT_ONCE);
    private final Map<String, Running> running = new ConcurrentHashMap<>();

    /** @param samples by name, for a marker to load into the program */
    LiveWindows(Grader grader, GradedClass graded, Map<String, byte[]> samples) {
        this.grader = grader;
        this.graded = graded;
        this.samples = samples;
    }

    /**
     * Runs the program and copies its screen until the marker leaves.
     *
     * @param wanted the class to start; empty for the likeliest
     * @param page opens the response, once there is something to send
     */
    void show(String key, Submitter by, String wanted, org.apache.commons.io.function.IOSupplier<OutputStream> page)
            throws IOException {
        Desktop.obstacle(grader.sandbox())
                .or(() -> Optional.of("Install the viewer: sudo apt-get install novnc")
                        .filter(any -> !Files.isDirectory(VIEWER)))
                .ifPresent(obstacle -> {
                    throw new Refusal(501, obstacle);
                });
        Path files = graded.folder().files(by.id());
        if (!Files.exists(files)) {
            throw new Refusal(404, "These results hold no copy of the submission. Run grade again.");
        }
        if (!places.tryAcquire()) {
            throw new Refusal(503, MOST_AT_ONCE + " programs are running already. Try again when one is closed.");
        }
        try (Scratch home = new Scratch()) {
            WholeProject project = new Screenshots(grader).build(files, home.path());
            String main = Stream.of(
                            Stream.of(wanted),
                            WindowEvidence.read(graded.folder().screens(by.id())).map(WindowEvidence::main).stream(),
                            project.mains().stream())
                    .flatMap(Function.identity())
                    .filter(project.mains()::contains)
                    .findFirst()
                    .orElseThrow(() -> new Refusal(
                            422,
                            "Nothing can be started: "
                                    + (project.wantsJavaFx()
                                            ? Screenshots.NO_JAVAFX
                                            : "no class that compiles has a main method.\n"
                                                    + project.errors().english())));
            samples.forEach((name, bytes) ->
                    Disk.write(home.path().resolve(WindowMain.SAMPLES).resolve(Disk.safeName(name)), bytes));
            try (Desktop desktop = new Desktop(grader.sandbox(), project.program(), main, WindowMain.LIVE);
                    SocketChannel screen = desktop.connect()) {
                running.put(
                        key,
                        new Running(
                                desktop,
                                screen,
                                main,
                                project,
                                new java.util.concurrent.atomic.AtomicLong(System.nanoTime())));
                endWhenUnwatched(key);
                relay(screen, page.get());
            }
        } catch (NotGradable unusable) {
            throw new Refusal(422, unusable.reason().english());
        } finally {
            running.remove(key);
            places.release();
        }
    }

    private static void relay(SocketChannel screen, OutputStream page) throws IOException {
        for (ByteBuffer bytes = ByteBuffer.allocate(1 << 16); screen.read(bytes) >= 0; bytes.clear()) {
            page.write(bytes.array(), 0, bytes.position());
            page.flush();
        }
    }

    /** A still screen sends nothing, so a page that has gone would not be noticed otherwise. */
    private void endWhenUnwatched(String key) {
        Running one = running.get(key);
        if (one != null && System.nanoTime() - one.lastAsked().get() > UNWATCHED.toNanos()) {
            stop(key);
        } else if (one != null) {
            CompletableFuture.delayedExecutor(5, TimeUnit.SECONDS).execute(() -> endWhenUnwatched(key));
        }
    }

    private Running find(String key) {
        return Optional.ofNullable(running.get(key))
                .orElseThrow(() -> new Refusal(410, "The program has been closed."));
    }

    /** Passes on the viewer's pointer and keys. */
    void send(String key, byte[] input) throws IOException {
        find(key).screen().write(ByteBuffer.wrap(input));
    }

    void type(String key, String line) throws IOException {
        find(key).desktop().type(line);
    }

    Status status(String key) {
        Running one = find(key);
        one.lastAsked().set(System.nanoTime());
        return new Status(
                one.main(),
                one.project().mains(),
                one.project().errors().english(),
                WindowEvidence.Console.of(one.desktop().sightings()),
                WindowEvidence.limitMet(one.desktop().sightings())
                        .map(limit -> "The program met a limit of ours: " + limit + ".")
                        .orElse(one.desktop().ended(Duration.ZERO) ? "The program has ended." : ""));
    }

    void stop(String key) {
        Optional.ofNullable(running.get(key)).ifPresent(one -> IOUtils.closeQuietly(one.screen()));
    }

    void stopAll() {
        running.keySet().forEach(this::stop);
    }
}
