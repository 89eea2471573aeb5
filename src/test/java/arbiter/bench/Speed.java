package arbiter.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbiter.assignment.Requirement;
import arbiter.io.Archives;
import arbiter.io.Disk;
import arbiter.io.Language;
import arbiter.io.Scratch;
import arbiter.io.Text;
import arbiter.submission.intake.ClassPath;
import arbiter.testing.Fixtures;
import arbiter.testing.HandIns;
import java.io.BufferedReader;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Arbiter beside the {@link Baseline}, on a {@link RealisticClass}. Start it with {@code bench/run speed}. */
public final class Speed {
    private static final int CLASS = Integer.getInteger("class", 200);

    /** The launcher is one process for each submission, so a sample can stand for the class. */
    private static final int SAMPLE = Integer.getInteger("sample", CLASS);

    private static final int JOBS = Runtime.getRuntime().availableProcessors();
    private static final int TURNS = 7;

    private final RealisticClass students;
    private final Path work;
    private final Baseline baseline;
    private final Map<Integer, Map<String, byte[]>> classes = new HashMap<>();

    private Speed(RealisticClass students, Path work) {
        this.students = students;
        this.work = work;
        baseline = new Baseline(students, work);
        grade(jars("warm", IntStream.of(1)));
    }

    public static void main(String[] rows) throws IOException {
        try (Scratch scratch = new Scratch()) {
            Speed speed = new Speed(RealisticClass.ofXiangqi(), scratch.path());
            for (String row : rows.length > 0
                    ? List.of(rows)
                    : List.of("jars", "sources", "jungle", "chess", "cpu", "kit", "loop", "scale")) {
                switch (row) {
                    case "jars" -> speed.compareJars();
                    case "sources" -> speed.compareSources();
                    case "jungle", "chess" -> {
                        Speed other = new Speed(
                                RealisticClass.of(row, row.equals("chess") ? "ChessGame" : "JungleGame"),
                                scratch.path().resolve(row));
                        other.compareJars();
                        other.compareSources();
                    }
                    case "cpu" -> speed.cpu();
                    case "kit" -> speed.kit();
                    case "loop" -> speed.loop();
                    case "scale" -> speed.scale();
                    default -> throw new IllegalArgumentException("There is no row " + row);
                }
            }
        }
    }

    private SortedMap<Integer, Path> sources(String name, IntStream numbers) {
        SortedMap<Integer, Path> folders = new TreeMap<>();
        numbers.forEach(i -> folders.put(i, Fixtures.folder(work.resolve(name).resolve("s" + i), students.sources(i))));
        return folders;
    }

    /** Beyond 200 the programs repeat, each under another author. */
    private SortedMap<Integer, Path> jars(String name, IntStream numbers) {
        SortedMap<Integer, Path> jars = new TreeMap<>();
        numbers.forEach(i -> jars.put(
                i,
                Fixtures.file(
                        work.resolve(name).resolve("s" + i + ".jar"),
                        Archives.zip(HandIns.with(
                                classes.computeIfAbsent(i % 200, this::compiled),
                                HandIns.text("author.txt", name + i))))));
        return jars;
    }

    private Map<String, byte[]> compiled(int student) {
        Path out = work.resolve("compiled" + student);
        JupiterBaseline.javac(
                out,
                List.of(baseline.api()),
                Disk.files(sources("written", IntStream.of(student)).get(student))
                        .values());
        return ClassPath.files(out, name -> true);
    }

    private Measure grade(SortedMap<Integer, Path> byStudent) {
        Path folder = byStudent.get(byStudent.firstKey()).getParent();
        Path out = Path.of(folder + "-out");
        Measure measure = Measure.of(List.of(
                "./grader",
                "grade",
                folder.toString(),
                "--assignment",
                students.game(),
                "--out",
                out.toString(),
                "--jobs",
                "" + JOBS,
                "--require-sandbox"));
        Map<String, String> verdicts = Fixtures.column(out.resolve("grades.csv"), "verdict");
        Map<String, String> scores = Fixtures.column(out.resolve("grades.csv"), "score");
        BigDecimal automatic = students.assignment().requirements().stream()
                .map(Requirement::points)
                .reduce(BigDecimal.ZERO, BigDecimal::add);
        for (int student : byStudent.keySet()) {
            if (!verdicts.get("s" + student).equals("graded")
                    || (new BigDecimal(scores.get("s" + student)).compareTo(automatic) == 0)
                            != RealisticClass.isCorrect(student)) {
                throw new IllegalStateException("Arbiter went wrong on s" + student);
            }
        }
        return measure;
    }

    private static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }

    private void compareJars() {
        compare(students.game() + " jars", jars("jars", IntStream.range(0, CLASS)));
    }

    private void compareSources() {
        compare(students.game() + " source projects", sources("sources", IntStream.range(0, CLASS)));
    }

    private void compare(String what, SortedMap<Integer, Path> submissions) {
        Measure ours = grade(submissions);
        Measure again = grade(submissions);
        double stock = baseline.of(submissions.headMap(SAMPLE), JOBS) * CLASS / SAMPLE;
        print(
                "%d %s: %.1f s, peak %d MB; baseline %.0f s (%.1f times ours), from %d; rerun %.1f s (%.3f of the first run)",
                CLASS,
                what,
                ours.wall(),
                ours.peakMegabytes(),
                stock,
                stock / ours.wall(),
                SAMPLE,
                again.wall(),
                again.wall() / ours.wall());
    }

    private void cpu() {
        double each = grade(jars("correct", IntStream.range(0, CLASS).map(i -> 10 * i)))
                        .cpu()
                / CLASS;
        JupiterBaseline.javac(
                work,
                List.of(work),
                List.of(Fixtures.file(
                        work.resolve("Bare.java"),
                        "class Bare { public static void main(String[] a) {} }".getBytes(UTF_8))));
        double bare = Measure.of(Collections.nCopies(30, List.of("java", "-cp", work.toString(), "Bare")), 1)
                        .cpu()
                / 30;
        print("CPU for a correct jar: %.3f s = %.1f bare JVM starts of %.3f s", each, each / bare, bare);
    }

    private void kit() throws IOException {
        for (int student : List.of(1, 7)) {
            Path kit = work.resolve("kit" + student);
            Measure.of(List.of("./grader", "kit", "--out", kit.toString()));
            Files.delete(kit.resolve("src/main/java/MyGame.java"));
            Files.delete(kit.resolve("src/main/java/MyWindow.java"));
            Fixtures.folder(kit.resolve("src/main/java"), students.sources(student));
            Answer first = check(kit);
            Map<Integer, Path> plain = sources("plain", IntStream.of(student));
            List<Answer> checks = new ArrayList<>();
            double[] stock = new double[TURNS];
            // Taking turns spreads a shared machine's changes of pace over both.
            for (int turn = 0; turn < TURNS; turn++) {
                checks.add(check(kit));
                stock[turn] = baseline.of(plain, 1);
            }
            if (Fixtures.json(Path.of(kit + ".json")).get("diagnoses").size() < 3) {
                throw new IllegalStateException("The check did not find the faults.");
            }
            Answer later = Answer.median(checks);
            Answer watched = watch(kit);
            double launcher = median(DoubleStream.of(stock));
            print(
                    "the kit's check, game %s Swing: %s, %.2f of the baseline's %.2f s; the first time %s, %.1f times that; --watch %s, %.2f of a check",
                    RealisticClass.isTangled(student) ? "with" : "without",
                    later,
                    later.report() / launcher,
                    launcher,
                    first,
                    first.report() / later.report(),
                    watched,
                    watched.report() / later.report());
        }
    }

    /** The seconds until a check has printed its report, and until it has also looked for the line of the next step. */
    private record Answer(double report, double line) {
        /** Reads up to the end of a check, or of one round of a watching check. */
        static Answer read(BufferedReader out, long start) throws IOException {
            double report = 0;
            for (String line = out.readLine();
                    line != null && !line.equals(Language.EN.say("next.watching"));
                    line = out.readLine()) {
                report = line.equals(Language.EN.say("report.locating")) ? (System.nanoTime() - start) / 1e9 : report;
            }
            if (report == 0) {
                throw new IllegalStateException("The check printed no report of a fault.");
            }
            return new Answer(report, (System.nanoTime() - start) / 1e9);
        }

        static Answer median(List<Answer> turns) {
            return new Answer(
                    Speed.median(turns.stream().mapToDouble(Answer::report)),
                    Speed.median(turns.stream().mapToDouble(Answer::line)));
        }

        @Override
        public String toString() {
            return String.format(Locale.ROOT, "%.2f s (%.2f s with the line)", report, line);
        }
    }

    private static Process start(Path kit, String... options) throws IOException {
        ProcessBuilder check = new ProcessBuilder(kit.resolve("check").toString(), "--lang", "en");
        check.command().addAll(List.of(options));
        // A student's first check finds nothing that an earlier one has kept.
        check.environment().put("XDG_CACHE_HOME", kit + "-cache");
        return check.redirectErrorStream(true).start();
    }

    private static Answer check(Path kit) throws IOException {
        long start = System.nanoTime();
        try (BufferedReader out = start(kit, "--json", kit + ".json").inputReader(UTF_8)) {
            return Answer.read(out, start);
        }
    }

    /** From saving a file. */
    private static Answer watch(Path kit) throws IOException {
        Process process = start(kit, "--watch");
        try (BufferedReader out = process.inputReader(UTF_8)) {
            Path file = kit.resolve("src/main/java/Pieces.java");
            Answer.read(out, System.nanoTime());
            List<Answer> turns = new ArrayList<>();
            for (int turn = 0; turn < TURNS; turn++) {
                LockSupport.parkNanos(1_000_000_000);
                long start = System.nanoTime();
                Disk.write(file, Text.read(file) + "class Saved" + turn + " {}\n");
                turns.add(Answer.read(out, start));
            }
            return Answer.median(turns);
        } finally {
            process.destroy();
        }
    }

    private static double median(DoubleStream values) {
        return values.sorted().toArray()[TURNS / 2];
    }

    private void loop() {
        double plain = grade(jars("one", IntStream.of(0))).wall();
        Path jar = Fixtures.file(
                work.resolve("loop/s1.jar"),
                Fixtures.jar(
                        new arbiter.publish.demo.ExampleClass.Edit("redToMove = true;", "while (board != null) { }")));
        print(
                "a submission that loops in every case adds %.1f s; the rubric allows %d s",
                grade(new TreeMap<>(Map.of(1, jar))).wall() - plain,
                Fixtures.XIANGQI.limits().perSubmission().toSeconds());
    }

    private void scale() {
        Measure small = grade(jars("small", IntStream.range(0, CLASS)));
        Measure large = grade(jars("large", IntStream.range(0, 10 * CLASS)));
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
