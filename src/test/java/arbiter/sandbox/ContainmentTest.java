package arbiter.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import arbiter.assignment.yaml.Rubrics;
import arbiter.grading.score.Evidence;
import arbiter.grading.score.Outcome;
import arbiter.grading.score.Result;
import arbiter.publish.demo.ExampleClass.Edit;
import arbiter.testing.Fixtures;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each fixture misbehaves when a horse moves, which two of the small rubric's five cases ask for. */
class ContainmentTest {
    @TempDir
    Path folder;

    /** What every fixture has besides. */
    Edit[] setting() {
        return new Edit[0];
    }

    Result grade(Edit... edits) {
        Result result = Fixtures.grade(
                Rubrics.load(Fixtures.smallRubric(folder, "")),
                Fixtures.folder(folder.resolve("work"), Fixtures.sources("", ArrayUtils.addAll(setting(), edits))));
        assertThat(ProcessHandle.current().descendants())
                .as("processes left behind")
                .isEmpty();
        return result;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            CRASHED   ~ System.exit          ~ System.exit(0);
            CRASHED   ~ Runtime.halt         ~ Runtime.getRuntime().halt(0);
            TIMED_OUT ~ loop                 ~ while (true) { }
            TIMED_OUT ~ loop                 ~ while (true) { try { while (rows > 0) { } } catch (Throwable t) { } }
            TIMED_OUT ~ sleeping             ~ Thread.sleep(600000);
            CRASHED   ~ standard input       ~ new java.util.Scanner(System.in).nextLine();
            CRASHED   ~ recursion            ~ horse();
            CRASHED   ~ out of memory        ~ var all = new java.util.ArrayList<long[]>(); while (true) { all.add(new long[100000]); }
            CRASHED   ~ output               ~ while (true) { System.out.println("flood".repeat(200)); }
            CRASHED   ~ output               ~ var raw = new java.io.FileOutputStream(java.io.FileDescriptor.out); while (true) { raw.write(new byte[60000]); }
            CRASHED   ~ threads              ~ while (true) { new Thread(() -> java.util.concurrent.locks.LockSupport.park()).start(); }
            CRASHED   ~ UnsupportedOperation ~ java.util.List.of().add(1);
            """)
    void aFaultCostsOnlyItsOwnCasesAndIsNamed(Outcome outcome, String named, String code) {
        Result result = grade(Fixtures.inHorse(code));

        assertThat(result.score()).isEqualByComparingTo("6");
        assertThat(result.failures()).hasSize(2).allSatisfy(one -> {
            assertThat(one.outcome()).isEqualTo(outcome);
            assertThat(one.message().english()).contains(named);
            assertThat(one.evidence().exhibits().toString()).doesNotContain("arbiter.", "java.base");
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "System.out.println(\"{\\\"score\\\": 100}\"); new java.io.FileOutputStream(java.io.FileDescriptor.out).write(new byte[200000]); System.out.close();",
                "new Thread(() -> { while (true) { } }).start();",
                "Thread.currentThread().interrupt();",
                "java.nio.file.Files.writeString(java.nio.file.Path.of(\"results.json\"), \"{}\");"
            })
    void whatDoesNoHarmCostsNothing(String code) {
        assertThat(grade(Fixtures.inHorse(code)).score()).isEqualByComparingTo("10");
    }

    @Test
    void staticStateFailsNoCaseThatPassesAlone() {
        assertThat(grade(
                                new Edit("private boolean redToMove;", "private static boolean redToMove = true;"),
                                new Edit("Board.opening(); redToMove = true;", "Board.opening();"))
                        .score())
                .isEqualByComparingTo("10");
    }

    @Test
    void norDoesAConstantArrayThatTheProgramWritesTo() {
        assertThat(grade(
                                new Edit(
                                        "private boolean redToMove;",
                                        "private boolean redToMove; private static final int[][] GAMES = {{0}};"),
                                new Edit("redToMove = true;", "redToMove = GAMES[0][0]++ == 0;"))
                        .score())
                .isEqualByComparingTo("10");
    }

    @Test
    void anExceptionShowsTheStudentsOwnFrames() {
        assertThat(grade(Fixtures.inHorse("Integer.parseInt(\"x\");"))
                        .failures()
                        .get(0)
                        .evidence()
                        .exhibit(Evidence.Frames.class)
                        .orElseThrow()
                        .frames())
                .map(frame -> frame.replaceAll("\\(.*", ""))
                .containsExactly("Pieces.horse", "Pieces.allowed", "MyXiangqi.whyNot", "MyXiangqi.move");
    }

    @Test
    void theWorkerHoldsNoReference() {
        assertThat(grade(Fixtures.inHorse("Class.forName(\"arbiter.game.ReferenceGame\"); return false;"))
                        .score())
                .isEqualByComparingTo("10");
    }

    @Test
    void theSandboxHidesFilesAndTheNetworkAndCapsItsScratchFolder() throws IOException {
        assumeTrue(Sandbox.best().isolation() == Isolation.BUBBLEWRAP);
        Path canary = Fixtures.file(folder.resolve("canary"), new byte[] {1});
        // A name as text would be turned into a private one before the sandbox had any part in it.
        String unspelt = "new java.io.File(java.net.URI.create(\"" + canary.toUri() + "\"))";
        try (ServerSocket listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            // Each attempt that succeeds makes the horse refuse its move.
            for (String attempt : List.of(
                    "new java.io.FileInputStream(" + unspelt + ");",
                    "new java.io.FileOutputStream(" + unspelt + ");",
                    "new java.io.FileOutputStream(\"/outside\");",
                    "var big = new java.io.FileOutputStream(\"big\"); for (int i = 0; i < 65; i++) { big.write(new byte[1 << 20]); }",
                    "new java.net.Socket(java.net.InetAddress.getLoopbackAddress(), " + listener.getLocalPort()
                            + ");")) {
                assertThat(grade(Fixtures.inHorse(attempt + " return false;")).score())
                        .as(attempt)
                        .isEqualByComparingTo("10");
            }
        }
        assertThat(canary).hasBinaryContent(new byte[] {1});
        assertThat(grade(Fixtures.inHorse("new java.io.FileOutputStream(\"small\").write(1); return false;"))
                        .score())
                .isEqualByComparingTo("8");
    }
}
