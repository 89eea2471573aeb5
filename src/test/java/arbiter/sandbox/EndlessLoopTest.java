package arbiter.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.api.Game;
import arbiter.assignment.Assignment;
import arbiter.assignment.Limits;
import arbiter.game.Board;
import arbiter.grading.Grader;
import arbiter.grading.Proving;
import arbiter.grading.ledger.LedgerKeeper;
import arbiter.grading.score.CaseResult;
import arbiter.grading.score.Examination;
import arbiter.grading.score.Result;
import arbiter.grading.score.TaskScore;
import arbiter.sandbox.protocol.Call;
import arbiter.submission.intake.Item;
import arbiter.testing.Fixtures;
import arbiter.testing.Slow;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EndlessLoopTest {
    @TempDir
    Path folder;

    @Test
    @Slow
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
        assertThat(result.failures())
                .extracting(one -> one.message().english())
                .filteredOn(text -> text.matches(".*timed out after \\d{1,3} ms.*"))
                .isNotEmpty()
                .allMatch(text -> text.contains("less than the usual"));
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

    @Test
    void aStudentWhoWaitsSeesProgressAndIsToldOfAnEarlyStop() {
        Assignment visible = Fixtures.XIANGQI.keeping(one -> !one.hidden());
        Path work = Fixtures.folder(folder, Fixtures.sources("", Fixtures.inHorse("while (true) { }")));
        List<Integer> counted = new ArrayList<>();

        Examination found = new Grader(visible, Sandbox.best())
                .examine(List.of(Item.of(work)), Optional.empty(), Proving.nextStep(any -> {}, counted::add));

        assertThat(counted).isSorted().endsWith(visible.cases().size());
        assertThat(found.cases()).anyMatch(one -> one.message().english().contains("stopped early"));
        assertThat(found.diagnoses().get(0).text().english()).containsIgnoringCase("horse");
    }
}
