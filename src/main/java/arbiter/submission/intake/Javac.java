package arbiter.submission.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbiter.io.Language;
import arbiter.io.Message;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.DocTrees;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** The JDK's compiler, kept warm in this JVM. It runs nothing from a submission: no processor and no plug-in. */
public final class Javac {
    private static final Duration MOST_CPU = Duration.ofSeconds(60);
    private static final List<String> OPTIONS = List.of(
            "-proc:none",
            "-g",
            "-nowarn",
            "-Xlint:none",
            "-implicit:none",
            "-Xmaxerrs",
            "2000",
            "-XDstringConcat=inline");
    private static final ExecutorService THREADS = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(null, work, "javac", 16 << 20);
        thread.setDaemon(true);
        return thread;
    });
    private static final ThreadLocal<StandardJavaFileManager> FILES = ThreadLocal.withInitial(Javac::newFileManager);

    private static final List<Language> LANGUAGES = Language.all();

    /**
     * @param source the file at fault, when the compiler names one
     * @param position in its text, or {@link Diagnostic#NOPOS}
     */
    public record Problem(Optional<SourceFile> source, long line, long position, Message reason) {
        public Message text() {
            return source.map(file -> Message.of("intake.errorAt", file.item().fileName(), line, reason))
                    .orElse(reason);
        }
    }

    /** Makes something of a file's syntax tree. */
    @FunctionalInterface
    interface TreeReader<T> {
        T read(SourceFile source, CompilationUnitTree unit, DocTrees trees);
    }

    private Javac() {}

    /** Starts to get the compiler ready, which takes it longer than a small project does. Nothing waits for that, or hears if it fails. */
    public static void warmUp() {
        String text =
                "import java.util.*; class A { List<String> a = new ArrayList<>(); void a(int b) { for (String c : a) { a.removeIf(d -> d.equals(c + b)); } } }";
        SourceFile source = new SourceFile(new Item("A.java", Path.of("A.java")), text);
        Future<?> unused = THREADS.submit(() -> ((JavacTask) compiler()
                        .getTask(Writer.nullWriter(), FILES.get(), error -> {}, OPTIONS, null, List.of(source)))
                .analyze());
    }

    /** Compiles the sources into the folder and gives the errors. */
    public static List<Problem> compile(List<SourceFile> sources, List<Path> classPath, Path classes, int java)
            throws NotGradable {
        // Naming the running release would change nothing but the speed.
        List<String> options = java == Runtime.version().feature()
                ? OPTIONS
                : Stream.concat(OPTIONS.stream(), Stream.of("--release", String.valueOf(java)))
                        .toList();
        return limited(() -> {
            // A file manager keeps the jars it has opened, so a submission's libraries get one of their own.
            try (StandardJavaFileManager own = classPath.size() > 1 ? newFileManager() : null) {
                StandardJavaFileManager files = own == null ? FILES.get() : own;
                files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
                files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(Files.createDirectories(classes)));
                DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
                StringWriter crash = new StringWriter();
                boolean compiled = compiler()
                        .getTask(crash, files, found, options, null, sources)
                        .call();
                List<Problem> problems = problems(found);
                if (!compiled && problems.isEmpty()) {
                    throw new IOException("The compiler failed: "
                            + crash.toString().lines().limit(3).toList());
                }
                return problems;
            }
        });
    }

    private static List<Problem> problems(DiagnosticCollector<JavaFileObject> found) throws IOException {
        List<Problem> problems = new ArrayList<>();
        for (Diagnostic<? extends JavaFileObject> error : found.getDiagnostics()) {

            if (error.getCode().equals("compiler.err.class.cant.write")) {
                throw new IOException(error.getMessage(Locale.ROOT));
            }
            if (error.getKind() == Diagnostic.Kind.ERROR) {
                Message message = new Message.Translated(LANGUAGES.stream()
                        .collect(Collectors.toMap(
                                Language::code, language -> error.getMessage(compilersLocale(language)))));
                problems.add(
                        error.getSource() instanceof SourceFile source
                                ? new Problem(Optional.of(source), error.getLineNumber(), error.getPosition(), message)
                                : new Problem(Optional.empty(), 0, Diagnostic.NOPOS, message));
            }
        }
        return problems;
    }

    /** The compiler has messages of its own in a few languages, filed by country. */
    private static Locale compilersLocale(Language language) {
        return language.equals(Language.EN) ? Locale.ROOT : language.locale();
    }

    /** The errors of syntax in a file. */
    static List<Problem> syntaxErrors(SourceFile source) throws NotGradable {
        return limited(() -> {
            DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
            ((JavacTask) compiler().getTask(Writer.nullWriter(), FILES.get(), found, OPTIONS, null, List.of(source)))
                    .parse();
            return problems(found);
        });
    }

    /** Reads each file's tree with its names resolved, as far as they can be. */
    static <T> List<T> analyze(List<SourceFile> sources, List<Path> classPath, TreeReader<T> reader)
            throws NotGradable {
        return limited(() -> {
            try (StandardJavaFileManager files = newFileManager()) {
                files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
                JavacTask task =
                        (JavacTask) compiler().getTask(Writer.nullWriter(), files, error -> {}, OPTIONS, null, sources);
                Iterable<? extends CompilationUnitTree> units = task.parse();
                task.analyze();
                return readAll(sources, units, task, reader);
            }
        });
    }

    private static <T> List<T> readAll(
            List<SourceFile> sources,
            Iterable<? extends CompilationUnitTree> units,
            JavacTask task,
            TreeReader<T> reader) {
        List<T> read = new ArrayList<>();
        for (CompilationUnitTree unit : units) {
            read.add(reader.read(sources.get(read.size()), unit, DocTrees.instance(task)));
        }
        return read;
    }

    /** Reads each file's syntax tree, which is partial where the file has syntax errors. */
    static <T> List<T> parse(List<SourceFile> sources, TreeReader<T> reader) throws NotGradable {
        if (sources.isEmpty()) {
            return List.of();
        }
        return limited(() -> {
            JavacTask task = (JavacTask)
                    compiler().getTask(Writer.nullWriter(), FILES.get(), error -> {}, OPTIONS, null, sources);
            return readAll(sources, task.parse(), task, reader);
        });
    }

    private static JavaCompiler compiler() {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new IllegalStateException("This Java has no compiler. Run Arbiter with a JDK.");
        }
        return compiler;
    }

    private static StandardJavaFileManager newFileManager() {
        StandardJavaFileManager files = compiler().getStandardFileManager(null, Locale.ROOT, UTF_8);
        try {
            files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
            files.setLocationFromPaths(StandardLocation.ANNOTATION_PROCESSOR_PATH, List.of());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return files;
    }

    /** The compiler cannot be interrupted, so one that runs too long is left behind on its thread. */
    private static <T> T limited(Callable<T> work) throws NotGradable {
        AtomicReference<Thread> runner = new AtomicReference<>();
        Future<T> result = THREADS.submit(() -> {
            runner.set(Thread.currentThread());
            return work.call();
        });
        long cpuAtFirstLook = -1;
        while (true) {
            try {
                return result.get(2, TimeUnit.SECONDS);
            } catch (TimeoutException slow) {
                Thread thread = runner.get();
                long cpu = thread == null
                        ? -1
                        : ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId());
                cpuAtFirstLook = cpuAtFirstLook < 0 ? cpu : cpuAtFirstLook;
                if (cpu - cpuAtFirstLook > MOST_CPU.toNanos()) {
                    throw new NotGradable(Message.of("intake.slowCompile", MOST_CPU.toSeconds()), slow);
                }
            } catch (ExecutionException | InterruptedException e) {
                throw new IllegalStateException("The compiler could not run: " + e.getCause(), e);
            }
        }
    }
}
