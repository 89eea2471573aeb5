package arbiter.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import arbiter.io.Archives;
import arbiter.io.Disk;
import arbiter.sandbox.Isolation;
import arbiter.sandbox.Sandbox;
import arbiter.testing.Fixtures;
import arbiter.testing.Habits;
import arbiter.testing.HandIns;
import arbiter.testing.Run;
import arbiter.testing.Slow;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A hundred submissions of every kind, graded by the packaged jar. */
@Slow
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
                "while (true) { System.out.print(\"x\".repeat(999)); }")) {
            Disk.write(plain.resolve(predict("6") + ".jar"), Fixtures.jar(Fixtures.inHorse(code)));
        }
        Disk.write(
                plain.resolve(predict("10") + ".jar"),
                Fixtures.jar(Fixtures.inHorse("new Thread(() -> { while (true) { } }).start();")));
        Habits.all().forEach(habit -> Disk.write(plain.resolve(predict("10") + ".zip"), Archives.zip(habit.files())));
        HandIns.unusable()
                .values()
                .forEach(files -> Disk.write(plain.resolve(predict("0") + ".zip"), Archives.zip(files)));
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
                (platform, files) -> Disk.write(plain.resolve("download" + platform + ".zip"), Archives.zip(files)));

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
        Fixtures.underLoad(() -> Run.process(folder, command("four", 4))).expect(0);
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

    @Test
    void aLocaleThatIsNotInstalledStopsNothing() {
        Fixtures.folder(folder.resolve("clase \"é\""), Map.of("José.jar", Fixtures.jar()));

        Run.process(
                        folder,
                        Map.of("LC_ALL", "xx_XX.UTF-8"),
                        Run.jar("grade", "clase \"é\"", "--rubric", rubric, "--out", "locale"))
                .expect(0);
        assertThat(Fixtures.column(folder.resolve("locale/grades.csv"), "score"))
                .isEqualTo(Map.of("José", "10"));
    }

    @Test
    void feedbackIsWrittenInTheConsolesEncoding() throws IOException {
        List<String> command = new ArrayList<>(Run.jar(
                "check", Fixtures.file(folder.resolve("gbk.jar"), Fixtures.jar()), "--rubric", rubric, "--lang", "zh"));
        command.add(1, "-Dstdout.encoding=GBK");

        assertThat(new String(
                        new ProcessBuilder(command).start().getInputStream().readAllBytes(), Charset.forName("GBK")))
                .contains("得分");
    }

    @Test
    void aBubblewrapThatCannotCapItsScratchFolderStillSandboxes() {
        assumeTrue(Sandbox.best().isolation() == Isolation.BUBBLEWRAP);
        Path jar = Fixtures.file(
                folder.resolve("hoarder.jar"),
                Fixtures.jar(
                        Fixtures.inHorse(
                                "var out = new java.io.FileOutputStream(\"big\"); while (true) { out.write(new byte[1 << 20]); Thread.sleep(1); }")));

        assertThat(Run.process(
                                folder,
                                bubblewrap(
                                        "case \"$*\" in *--size*) echo 'bwrap: Unknown option --size'; exit 1;; esac; PATH=${PATH#*:} exec bwrap \"$@\""),
                                Run.jar("check", jar, "--rubric", rubric, "--require-sandbox"))
                        .expect(1)
                        .out())
                .contains("wrote more than 64 MB");
    }

    @Test
    void whereAppArmorDeniesNamespacesTheRemedyIsPrinted() {
        assertThat(Run.process(
                                folder,
                                bubblewrap("echo 'bwrap: setting up uid map: Permission denied'; exit 1"),
                                Run.jar("check", rubric, "--require-sandbox"))
                        .expect(2)
                        .err())
                .contains("userns,", "apparmor");
    }

    /** An environment in which a script stands in for bubblewrap. */
    private static Map<String, String> bubblewrap(String script) {
        return Map.of(
                "PATH",
                Fixtures.folder(folder.resolve("bin"), HandIns.text("bwrap", "#!/bin/sh\n" + script)) + ":"
                        + System.getenv("PATH"));
    }
}
