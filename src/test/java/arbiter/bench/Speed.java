package arbiter.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbiter.io.Archives;
import arbiter.io.Disk;
import arbiter.io.Scratch;
import arbiter.publish.demo.ExampleClass.Edit;
import arbiter.testing.Fixtures;
import arbiter.testing.HandIns;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Arbiter beside one JUnit console launcher for each submission. Start it with {@code bench/run speed}. */
public final class Speed {
    private static final int CLASS = Integer.getInteger("class", 200);
    /** The launcher is one process for each submission, so a sample can stand for the class. */
    private static final int SAMPLE = Integer.getInteger("sample", CLASS);

    private static final int JOBS = Runtime.getRuntime().availableProcessors();
    private static final List<String> TUNED =
            List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xshare:auto");
    private static final Path LAUNCHER = Path.of("target/bench/junit-platform-console-standalone-6.1.3.jar");

    private final Path work;
    private final Path tests;
    private final List<Map<String, byte[]>> sources = new ArrayList<>();
    private final List<Map<String, byte[]>> classes = new ArrayList<>();

    /** Half of the class is correct; the other half has the example class's five mistakes in turn. */
    private Speed(Path work) {
        this.work = work;
        tests = JupiterBaseline.write(work.resolve("tests"), LAUNCHER);
        Fixtures.EXAMPLE.students().values().stream()
                .filter(edits -> !edits.isEmpty() && !edits.contains(Fixtures.NO_SEMICOLON))
                .forEach(edits -> {
                    add();
                    add(edits.toArray(Edit[]::new));
                });
    }

    private void add(Edit... edits) {
        Path folder = work.resolve("program" + sources.size());
        sources.add(Fixtures.sources("", edits));
        JupiterBaseline.javac(
                folder.resolve("out"),
                List.of(tests),
                Disk.files(Fixtures.folder(folder, sources.get(sources.size() - 1)))
                        .values());
        Map<String, byte[]> compiled = new TreeMap<>();
        Disk.files(folder.resolve("out")).forEach((name, file) -> compiled.put(name, Disk.bytes(file)));
        classes.add(compiled);
    }

    public static void main(String[] rows) {
        try (Scratch scratch = new Scratch()) {
            Speed speed = new Speed(scratch.path());
            Measure.of(List.of(
                    "./grader", "check", speed.jars("warm", 1).resolve("s0.jar").toString()));
            for (String row : rows.length > 0 ? List.of(rows) : List.of("check", "jars", "sources", "loop", "scale")) {
                switch (row) {
                    case "check" -> speed.check();
                    case "jars" -> speed.classOfJars();
                    case "sources" -> speed.classOfSources();
                    case "loop" -> speed.loop();
                    default -> speed.scale();
                }
            }
        }
    }

    private Path jars(String name, int count) {
        IntStream.range(0, count)
                .forEach(i -> Disk.write(
                        work.resolve(name).resolve("s" + i + ".jar"),
                        Archives.zip(
                                HandIns.with(classes.get(i % classes.size()), HandIns.text("author.txt", name + i)))));
        return work.resolve(name);
    }

    private Measure grade(Path submissions) {
        Path out = Path.of(submissions + "-out");
        Measure measure = Measure.of(List.of(
                "./grader",
                "grade",
                submissions.toString(),
                "--out",
                out.toString(),
                "--jobs",
                "" + JOBS,
                "--require-sandbox"));
        if (!Set.copyOf(Fixtures.column(out.resolve("grades.csv"), "verdict").values())
                .equals(Set.of("graded"))) {
            throw new IllegalStateException("Not every submission was graded.");
        }
        return measure;
    }

    private List<String> launcher(List<String> flags, Path program) {
        List<String> command = new ArrayList<>(List.of("java"));
        command.addAll(flags);
        command.addAll(List.of(
                "-jar",
                LAUNCHER.toString(),
                "execute",
                "-cp",
                JupiterBaseline.path(List.of(tests, program)),
                "-c",
                "CasesTest",
                "--reports-dir",
                program + "-report"));
        return command;
    }

    /** The wall time for the whole class. */
    private static double baseline(IntFunction<List<String>> command) {
        return Measure.of(IntStream.range(0, SAMPLE).mapToObj(command).toList(), JOBS)
                        .wall()
                * CLASS
                / SAMPLE;
    }

    private static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }

    private void check() {
        Path folder = jars("check", 2);
        for (String name : List.of("s0.jar", "s1.jar")) {
            Path jar = folder.resolve(name);
            List<String> check = List.of("./grader", "check", jar.toString(), "--all", "--failures", jar + "-failures");
            // Taking turns spreads a shared machine's changes of pace over both.
            List<double[]> turns = Stream.generate(() -> new double[] {
                        Measure.of(check).wall(),
                        Measure.of(launcher(List.of(), jar)).wall()
                    })
                    .limit(21)
                    .toList();
            double ours = median(turns, 0);
            double stock = median(turns, 1);
            print(
                    "check --all of a %s jar: %.2f s; stock launcher %.2f s; ratio %.2f",
                    name.equals("s0.jar") ? "correct" : "faulty", ours, stock, ours / stock);
        }
    }

    private static double median(List<double[]> rows, int column) {
        return rows.stream().mapToDouble(row -> row[column]).sorted().toArray()[rows.size() / 2];
    }

    private void classOfJars() {
        Path folder = jars("jars", CLASS);
        Measure ours = grade(folder);
        Measure again = grade(folder);
        JupiterBaseline.javac(
                work,
                List.of(work),
                List.of(Fixtures.file(
                        work.resolve("Bare.java"),
                        "class Bare { public static void main(String[] a) {} }".getBytes(UTF_8))));
        double bare = Measure.of(Collections.nCopies(30, List.of("java", "-cp", work.toString(), "Bare")), 1)
                        .cpu()
                / 30;
        print(
                "%d jars: %.1f s, peak %d MB; CPU for each %.3f s = %.1f bare JVM starts of %.3f s",
                CLASS, ours.wall(), ours.peakMegabytes(), ours.cpu() / CLASS, ours.cpu() / CLASS / bare, bare);
        print("rerun: %.2f s = %.3f of the first run", again.wall(), again.wall() / ours.wall());
        double stock = baseline(i -> launcher(List.of(), folder.resolve("s" + i + ".jar")));
        double tuned = baseline(i -> launcher(TUNED, folder.resolve("s" + i + ".jar")));
        print(
                "stock launcher %.0f s (%.1f times ours), tuned %.0f s (%.1f times), from %d jars",
                stock, stock / ours.wall(), tuned, tuned / ours.wall(), SAMPLE);
    }

    private void classOfSources() {
        Path folder = work.resolve("sources");
        IntStream.range(0, CLASS)
                .forEach(i -> sources.get(i % sources.size())
                        .forEach((name, bytes) -> Disk.write(
                                folder.resolve("s" + i).resolve(name), "// " + i + "\n" + new String(bytes, UTF_8))));
        Measure ours = grade(folder);
        double stock = baseline(i -> {
            Path out = work.resolve("compiled" + i);
            return List.of(
                    "sh",
                    "-c",
                    "javac -cp " + tests + " -d " + out + " " + folder + "/s" + i + "/*.java && "
                            + String.join(" ", launcher(List.of(), out)));
        });
        print(
                "%d source folders: %.1f s; javac and stock launcher %.0f s (%.1f times ours), from %d",
                CLASS, ours.wall(), stock, stock / ours.wall(), SAMPLE);
    }

    private void loop() {
        double plain = grade(jars("plain", 1)).wall();
        Disk.write(
                work.resolve("loop/s0.jar"), Fixtures.jar(new Edit("redToMove = true;", "while (board != null) { }")));
        print(
                "a submission that loops in every case adds %.1f s; the rubric allows %d s",
                grade(work.resolve("loop")).wall() - plain,
                Fixtures.XIANGQI.limits().perSubmission().toSeconds());
    }

    private void scale() {
        Measure small = grade(jars("small", CLASS));
        Measure large = grade(jars("large", 10 * CLASS));
        print(
                "%d jars: %.0f s = %.1f times the %.1f s of %d; peak %d MB and %d MB",
                10 * CLASS,
                large.wall(),
                large.wall() / small.wall(),
                small.wall(),
                CLASS,
                large.peakMegabytes(),
                small.peakMegabytes());
    }
}
