package arbiter.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.support.Disk;
import arbiter.support.Zip;
import arbiter.testing.Fixtures;
import arbiter.testing.HandIns;
import arbiter.testing.Run;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A hundred submissions of every kind, graded by the packaged jar. */
class MixedClassIT {
    @TempDir
    static Path folder;

    private static final Map<String, String> PREDICTED = new TreeMap<>();
    private static Path rubric;
    private static byte[] grades;

    @BeforeAll
    static void gradeWithOneJob() {
        rubric = Fixtures.smallRubric(folder.resolve("rubric"), "");
        Path plain = folder.resolve("plain");
        HandIns.of().forEach(shape -> shape.write(plain, predict("10")));
        HandIns.of(Fixtures.NO_LEG).forEach(shape -> shape.write(plain, predict("8")));
        for (String code : List.of(
                "System.exit(0);",
                "Runtime.getRuntime().halt(0);",
                "while (true) { }",
                "Thread.sleep(600000);",
                "System.in.read();",
                "horse();",
                "var all = new java.util.ArrayList<long[]>(); while (true) { all.add(new long[100000]); }",
                "while (true) { System.out.print(\"x\".repeat(999)); }",
                "javax.swing.JOptionPane.showMessageDialog(null, 1);")) {
            Disk.write(plain.resolve(predict("6") + ".jar"), Fixtures.jar(Fixtures.inHorse(code)));
        }
        Disk.write(
                plain.resolve(predict("10") + ".jar"),
                Fixtures.jar(Fixtures.inHorse("new Thread(() -> { while (true) { } }).start();")));
        HandIns.unusable().values().forEach(files -> Disk.write(plain.resolve(predict("0") + ".zip"), Zip.of(files)));
        byte[] faulty = Fixtures.jar(Fixtures.NO_LEG);
        List<String> names = List.of(
                "s_%d_880213_x.jar",
                "S_%d_assignsubmission_file/x.jar", "Lab/S, T(%d)/a/x.jar", "Lab_%d_attempt_2031-03-14-22-05-09_x.jar");
        Map<Integer, Map<String, byte[]>> downloads = new HashMap<>();
        for (int i = 1000; PREDICTED.size() < 100; i++) {
            downloads
                    .computeIfAbsent(i % 4, platform -> new TreeMap<>())
                    .put(names.get(i % 4).formatted(i), faulty);
            PREDICTED.put(List.of("s_", "S_", "", "").get(i % 4) + i, "8");
        }
        downloads.forEach(
                (platform, files) -> Disk.write(plain.resolve("download" + platform + ".zip"), Zip.of(files)));

        Run.process(folder, command("one", 1)).expect(0);
        grades = Disk.bytes(folder.resolve("one/grades.csv"));
    }

    private static String predict(String score) {
        String id = "team" + PREDICTED.size();
        PREDICTED.put(id, score);
        return id;
    }

    private static List<String> command(String out, int jobs) {
        return Run.jar("grade", "plain", "--rubric", rubric, "--out", out, "--jobs", jobs);
    }

    @Test
    void everyMarkIsAsPredicted() {
        assertThat(Fixtures.column(folder.resolve("one/grades.csv"), "score"))
                .hasSize(100)
                .isEqualTo(PREDICTED);
    }

    @Test
    void fourJobsOnALoadedMachineChangeNothing() {
        AtomicBoolean busy = new AtomicBoolean(true);
        IntStream.range(0, 2 * Runtime.getRuntime().availableProcessors())
                .forEach(i -> new Thread(() -> {
                            while (busy.get()) {
                                Thread.onSpinWait();
                            }
                        })
                        .start());
        try {
            Run.process(folder, command("four", 4)).expect(0);
        } finally {
            busy.set(false);
        }
        assertThat(folder.resolve("four/grades.csv")).hasBinaryContent(grades);
    }

    @Test
    void aKilledRunLeavesNoProcessAndResumes() throws Exception {
        Path results = folder.resolve("killed/results");
        ProcessBuilder builder = new ProcessBuilder(command("killed", 2))
                .directory(folder.toFile())
                .redirectErrorStream(true);
        builder.environment().put("JAVA_TOOL_OPTIONS", "-Djava.io.tmpdir=" + folder);
        Process run = builder.start();
        List<ProcessHandle> workers = List.of();
        while (run.isAlive()
                && (workers.isEmpty()
                        || !Files.isDirectory(results)
                        || Disk.children(results).size() < 40)) {
            Thread.sleep(20);
            workers = run.descendants().toList();
        }
        run.destroyForcibly().waitFor();
        for (ProcessHandle worker : workers) {
            for (int i = 0; i < 200 && worker.info().command().isPresent(); i++) {
                Thread.sleep(50);
            }
            assertThat(worker.info().command()).isEmpty();
        }

        assertThat(Run.process(folder, command("killed", 2)).expect(0).out())
                .containsPattern("\\d+ run now; [3-9]\\d unchanged");
        assertThat(folder.resolve("killed/grades.csv")).hasBinaryContent(grades);
    }

    @Test
    void aFaultOfTheMachineKeepsTheEarlierResultAndGivesNoZero() {
        Path work = Fixtures.folder(folder.resolve("small"), Map.of("old.jar", Fixtures.jar()));
        List<String> command = Run.jar("grade", work, "--rubric", rubric, "--out", "kept");
        Run.process(folder, command).expect(0);
        Fixtures.folder(work, Map.of("old.jar", Fixtures.jar(Fixtures.NO_LEG), "new.jar", Fixtures.jar()));
        // No socket can be made under a path this long, so no worker can start.
        Path deep = Fixtures.folder(folder.resolve("x".repeat(120)), HandIns.text("a", ""));

        assertThat(Run.process(folder, Map.of("JAVA_TOOL_OPTIONS", "-Djava.io.tmpdir=" + deep), command)
                        .expect(1)
                        .out())
                .contains("earlier result is kept");
        assertThat(Fixtures.column(folder.resolve("kept/grades.csv"), "score"))
                .isEqualTo(Map.of("old", "10", "new", ""));
    }

    @Test
    void withoutBubblewrapTheRunSaysSoOrRefuses() {
        Map<String, String> noTools = Map.of("PATH", "/nonexistent");
        Path jar = Fixtures.file(folder.resolve("ann.jar"), Fixtures.jar());

        assertThat(Run.process(folder, noTools, Run.jar("check", jar, "--rubric", rubric, "--json", "ann.json"))
                        .expect(0)
                        .err())
                .contains("No sandbox");
        assertThat(Fixtures.json(folder.resolve("ann.json")).get("sandbox").asText())
                .isEqualTo("process");
        assertThat(Run.process(folder, noTools, Run.jar("check", jar, "--require-sandbox"))
                        .expect(2)
                        .err())
                .contains("--require-sandbox");
    }
}
