package arbiter.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import arbiter.api.Game;
import arbiter.assignment.Assignment;
import arbiter.assignment.Limits;
import arbiter.assignment.yaml.Rubrics;
import arbiter.game.Board;
import arbiter.grading.ledger.LedgerKeeper;
import arbiter.grading.score.CaseResult;
import arbiter.grading.score.Evidence;
import arbiter.grading.score.Outcome;
import arbiter.grading.score.Result;
import arbiter.grading.score.TaskScore;
import arbiter.publish.demo.ExampleClass.Edit;
import arbiter.sandbox.protocol.Call;
import arbiter.testing.Fixtures;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each fixture misbehaves when a horse moves, which two of the small rubric's five cases ask for. */
class ContainmentTest {
    @TempDir
    Path folder;

    private Result grade(Edit... edits) {
        Result result = Fixtures.grade(
                Rubrics.load(Fixtures.smallRubric(folder, "")),
                Fixtures.folder(folder.resolve("work"), Fixtures.sources("", edits)));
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
        try (ServerSocket listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            // Each attempt that succeeds makes the horse refuse its move.
            for (String attempt : List.of(
                    "new java.io.FileInputStream(\"" + canary + "\");",
                    "new java.io.FileOutputStream(\"" + canary + "\");",
                    "new java.io.FileOutputStream(\"/outside\");",
                    "new java.io.FileOutputStream(\"big\").write(new byte[20 << 20]);",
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

    @Test
    void aLoopInOnePieceLeavesTimeForEveryOtherCase() {
        Assignment real = Fixtures.XIANGQI;
        Limits tight = new Limits(
                Duration.ofSeconds(1), Duration.ofSeconds(36), real.limits().heapBytes());
        Assignment assignment = new Assignment(
                "",
                real.rubric(),
                real.reference(),
                real.toolchain(),
                tight,
                real.late(),
                real.tasks(),
                java.util.Set.of(),
                real.files(),
                List.of(),
                List.of(),
                List.of(),
                List.of());
        Supplier<Game> crashing = Fixtures.inProcess(Fixtures.inHorse("throw new Error();"));
        // The ledger adds the refusals that show nothing, where a horse never moves.
        List<String> touching = Stream.concat(
                        Fixtures.findings(real, crashing).stream(),
                        new LedgerKeeper(real).inProcess(crashing).findings().stream())
                .filter(found -> found.outcome().wrong())
                .map(found -> found.of().id())
                .toList();

        Result result = Fixtures.grade(
                assignment, Fixtures.folder(folder, Fixtures.sources("", Fixtures.inHorse("while (true) { }"))));

        assertThat(result.failures()).extracting(CaseResult::id).contains("horse-first-step-red");
        assertThat(result.failures())
                .filteredOn(one -> !touching.contains(one.id()) && !movesAHorse(real, one.id()))
                .map(one -> one.id() + ": " + one.message().english())
                .isEmpty();
        assertThat(result.tasks().stream().flatMap(task -> task.requirements().stream()))
                .filteredOn(one -> one.score().compareTo(one.max()) < 0)
                .extracting(TaskScore.Earned::id)
                .containsExactly("horse");
    }

    /** Such a case runs last even if it is refused before the loop, so the time may be gone. */
    private static boolean movesAHorse(Assignment assignment, String id) {
        Board board = assignment.reference().board();
        return assignment.cases().stream()
                .filter(one -> one.id().equals(id))
                .flatMap(one -> one.script().stream())
                .flatMap(script -> script.steps().stream())
                .anyMatch(step -> step.call() instanceof Call.MakeMove make
                        && board.cell(make.move().from()) != Board.OFF
                        && "Nn"
                                        .indexOf(step.before()
                                                .charAt(board.cell(make.move().from())))
                                >= 0);
    }
}
