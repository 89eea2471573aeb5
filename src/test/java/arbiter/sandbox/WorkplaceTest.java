package arbiter.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.grading.Grader;
import arbiter.grading.Proving;
import arbiter.grading.score.CaseResult;
import arbiter.grading.score.Outcome;
import arbiter.sandbox.worker.WorkerMain;
import arbiter.submission.intake.Item;
import arbiter.testing.Fixtures;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkplaceTest {
    private final Grader grader = new Grader(Fixtures.XIANGQI.only(List.of("horse-leg-red")), Sandbox.best());

    @TempDir
    Path project;

    private List<Outcome> check() {
        return grader
                .examine(List.of(Item.of(project)), Optional.empty(), Proving.NONE, () -> grader.startAhead(project))
                .cases()
                .stream()
                .map(CaseResult::outcome)
                .toList();
    }

    @Test
    void aProjectIsJudgedAlikeWhateverItNeededLastTime() {
        Fixtures.folder(
                project,
                Fixtures.sources(
                        "",
                        Fixtures.inHorse(
                                "new javax.swing.JPanel(); java.util.Objects.toString(Board.class.getResource(\"/a.txt\"));")));
        assertThat(check()).as("a worker that has guessed wrongly").containsExactly(Outcome.PASSED);
        assertThat(check()).as("one that has guessed rightly").containsExactly(Outcome.PASSED);

        Fixtures.folder(project, Fixtures.sources("", Fixtures.NO_LEG));
        assertThat(check()).containsExactly(Outcome.FAILED);
    }

    @Test
    void theWorkerIsHandedOverOnlyOnceAndOnlyIfItSuits() {
        for (boolean remembered : List.of(false, true)) {
            try (Workplace place = grader.startAhead(project)) {
                Program program = new Program(
                        "", place.home(), List.of(place.home().resolve("project/out")), Set.of(WorkerMain.Need.FILES));
                Optional<WorkerProcess> early = place.take(program);
                early.ifPresent(WorkerProcess::close);

                assertThat(early.isPresent()).isEqualTo(remembered);
                assertThat(place.take(program)).isEmpty();
            }
        }
    }

    @Test
    void aWorkerThatIsNeverNeededEndsWithItsPlace() {
        List<ProcessHandle> before = ProcessHandle.current().children().toList();
        Workplace place = grader.startAhead(project);
        List<ProcessHandle> started = ProcessHandle.current()
                .children()
                .filter(child -> !before.contains(child))
                .toList();

        place.close();

        assertThat(started).isNotEmpty().noneMatch(ProcessHandle::isAlive);
        assertThat(place.home()).doesNotExist();
    }
}
