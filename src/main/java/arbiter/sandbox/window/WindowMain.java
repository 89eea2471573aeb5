package arbiter.sandbox.window;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import arbiter.sandbox.worker.PrivateFiles;
import arbiter.sandbox.worker.StudentLoader;
import java.io.File;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Starts a student's own {@code main}. Its arguments are that class, what to do, the program's folder and the class path. */
public final class WindowMain {
    /** In place of a choice to press: a person does the looking. */
    public static final int LIVE = -1;
    /** In place of a choice to press: as many as it takes. */
    public static final int TO_THE_BOARD = -2;
    /** Beside the project, where a file chooser opens. */
    public static final String SAMPLES = "samples";

    private static final int MOST_PRINTED = 16_000;

    private final PrintStream channel =
            new PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.out), true, UTF_8);
    private final java.util.concurrent.atomic.AtomicInteger room =
            new java.util.concurrent.atomic.AtomicInteger(MOST_PRINTED);

    private WindowMain() {}

    public static void main(String[] args) throws IOException, java.awt.AWTException {
        Path scratch = Path.of(System.getProperty("user.home"));
        List<File> classPath = Stream.of(args).skip(3).map(File::new).toList();
        PrivateFiles files = new PrivateFiles(new File(args[2]), scratch.toFile(), true, classPath);
        for (File sample : Objects.requireNonNullElse(new File(args[2], SAMPLES).listFiles(), new File[0])) {
            for (Path folder : List.of(scratch, scratch.resolve(PrivateFiles.PROJECT))) {
                Files.copy(
                        sample.toPath(),
                        Files.createDirectories(folder.resolve(SAMPLES)).resolve(sample.getName()),
                        StandardCopyOption.REPLACE_EXISTING);
            }
        }
        ClassLoader program = new StudentLoader(files.privately(classPath), WindowMain.class.getClassLoader());
        // The event thread inherits it.
        Thread.currentThread().setContextClassLoader(program);
        new WindowMain().run(args[0], Integer.parseInt(args[1]), program);
    }

    private void run(String mainClass, int choice, ClassLoader program) throws IOException, java.awt.AWTException {
        watchTheConsole();
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> crashed(failure));
        Look look = choice == LIVE ? null : new Look(program, this::report);
        Set<Thread> ours = Thread.getAllStackTraces().keySet();
        new Thread(() -> start(mainClass, program), "main").start();
        if (look == null) {
            return;
        }
        try {
            look.take(
                    choice,
                    () -> Thread.getAllStackTraces().keySet().stream()
                                    .anyMatch(thread -> !thread.isDaemon() && !ours.contains(thread))
                            || java.awt.Window.getWindows().length > 0);
            report(Sighting.of(Sighting.Kind.DONE, ""));
        } catch (IOException | RuntimeException | LinkageError failure) {
            report(Sighting.of(Sighting.Kind.LIMIT, "the window could not be read (" + failure + ")"));
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    private void start(String mainClass, ClassLoader program) {
        try {
            Class<?> type = Class.forName(mainClass, false, program);
            Class<?> parent = type.getSuperclass();
            if (parent != null && parent.getName().equals("javafx.application.Application")) {
                parent.getMethod("launch", Class.class, String[].class).invoke(null, type, new String[0]);
            } else {
                callMain(type);
            }
        } catch (java.lang.reflect.InvocationTargetException thrown) {
            crashed(requireNonNull(thrown.getCause()));
        } catch (ReflectiveOperationException missing) {
            crashed(missing);
        }
    }

    /** As Java 25 does: it need not be static, nor take arguments. */
    private static void callMain(Class<?> type) throws ReflectiveOperationException {
        java.lang.reflect.Method main = Stream.of(type.getDeclaredMethods())
                .filter(method -> method.getName().equals("main")
                        && (method.getParameterCount() == 0
                                || Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class})))
                .max(Comparator.comparingInt(java.lang.reflect.Method::getParameterCount))
                .orElseThrow(() -> new NoSuchMethodException("main"));
        Object owner = null;
        if (!java.lang.reflect.Modifier.isStatic(main.getModifiers())) {
            java.lang.reflect.Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            owner = constructor.newInstance();
        }
        main.setAccessible(true);
        main.invoke(owner, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
    }

    private void crashed(Throwable failure) {
        Throwable root = Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .limit(8)
                .reduce(failure, (outer, inner) -> inner);
        if (root instanceof OutOfMemoryError) {
            within(Sighting.Kind.LIMIT, "it needed more memory than the sandbox allows");
            return;
        }
        within(
                Sighting.Kind.CRASH,
                root
                        + Stream.of(root.getStackTrace())
                                .filter(frame -> frame.getModuleName() == null
                                        && !frame.getClassName().matches("(arbiter\\.sandbox|javafx|com\\.sun)\\..*"))
                                .limit(4)
                                .map(frame -> "\n    at " + frame)
                                .collect(joining()));
    }

    private void watchTheConsole() {
        PrintStream console = new PrintStream(
                new OutputStream() {
                    @Override
                    public void write(int letter) {
                        write(new byte[] {(byte) letter}, 0, 1);
                    }

                    @Override
                    public void write(byte[] bytes, int from, int length) {
                        within(Sighting.Kind.PRINTED, new String(bytes, from, Math.min(length, MOST_PRINTED), UTF_8));
                    }
                },
                true,
                UTF_8);
        System.setOut(console);
        System.setErr(console);
        System.setIn(new FilterInputStream(System.in) {
            @Override
            public int read() throws IOException {
                report(Sighting.of(Sighting.Kind.READ_CONSOLE, ""));
                return super.read();
            }

            @Override
            public int read(byte[] bytes, int from, int length) throws IOException {
                report(Sighting.of(Sighting.Kind.READ_CONSOLE, ""));
                return super.read(bytes, from, length);
            }
        });
    }

    /** Printing leaves some room for a crash. */
    private void within(Sighting.Kind kind, String text) {
        if (room.get() > (kind == Sighting.Kind.PRINTED ? 0 : -MOST_PRINTED)) {
            room.addAndGet(-text.length());
            report(Sighting.of(kind, text));
        }
    }

    private void report(Sighting sighting) {
        channel.println(sighting.line());
    }
}
