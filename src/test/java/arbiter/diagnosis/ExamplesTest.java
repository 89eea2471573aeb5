package arbiter.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.assignment.yaml.Rubrics;
import arbiter.bench.fairness.BenchGame;
import arbiter.bench.fairness.Fault;
import arbiter.game.model.Grid;
import arbiter.grading.score.CaseResult;
import arbiter.grading.score.Diagnosis;
import arbiter.grading.score.Evidence;
import arbiter.grading.score.Result;
import arbiter.io.Disk;
import arbiter.testing.Fixtures;
import arbiter.testing.Slow;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The example on the card of a written fault. */
@Slow
class ExamplesTest {
    @TempDir
    Path folder;

    private Result grade(String name, String id) {
        BenchGame game = BenchGame.named(name);
        Fault fault = game.faults(List.of(17, 18)).stream()
                .filter(one -> one.id().equals(id))
                .findFirst()
                .orElseThrow();
        game.second()
                .orElseThrow()
                .edited(fault.edits())
                .forEach((file, text) -> Disk.write(folder.resolve(file), text));
        return Fixtures.grade(
                Rubrics.load(Rubrics.builtInRubric(name))
                        .keeping(one -> !one.topic().isStrength()),
                folder);
    }

    private Diagnosis.Example example(String name, String id) {
        return grade(name, id).diagnoses().get(0).example();
    }

    private static String board(Evidence evidence) {
        return evidence.exhibits().stream()
                .filter(Evidence.Before.class::isInstance)
                .map(exhibit -> ((Evidence.Before) exhibit).letters())
                .findFirst()
                .orElse("");
    }

    @ParameterizedTest
    @CsvSource({
        "draughts, white-man-no-row-limit",
        "chess, en-passant-cleared-by-pawn-moves-only",
        "2048, bottom-pairs-not-seen"
    })
    void aFaultThatOnlyHiddenCasesMeetIsShownOnAnotherBoard(String game, String id) {
        Result result = grade(game, id);
        List<CaseResult> failed = result.cases().stream()
                .filter(one -> one.outcome().wrong() && (one.hidden() || one.blockedBy() == null))
                .toList();
        Diagnosis.Example example = result.diagnoses().get(0).example();
        String shown = board(example.evidence());

        assertThat(failed).isNotEmpty().allMatch(CaseResult::hidden);
        assertThat(shown).isNotEmpty();
        assertThat(example.contrast()).isNotNull();
        assertThat(failed)
                .noneMatch(one ->
                        List.of(shown, board(example.contrast().evidence())).contains(board(one.evidence())));
    }

    @Test
    void aScoreThatNeedsTwoMergesIsShownWithTheirFourTilesAlone() {
        Grid board =
                Grid.parse(board(example("2048", "score-from-last-merging-line").evidence()));

        assertThat(board.count("0")).isEqualTo(12);
    }

    @Test
    void aFaultThatAnEarlierMoveBringsOnIsShownBesideTheSameBoardLoaded() {
        Diagnosis.Example example = example("klotski", "same-block-counts-once");

        assertThat(example.contrast().message().english()).startsWith("When this board is loaded");
        assertThat(board(example.contrast().evidence())).isEqualTo(board(example.evidence()));
    }

    @Test
    void refusedMovesThatHaveNoPartInAFaultAreLeftOut() {
        assertThat(example("draughts", "man-steps-straight").evidence().earlier())
                .doesNotContain("move(");
    }

    @Test
    void noContrastIsRightOnlyBecauseItsGameIsOver() {
        Diagnosis.Contrast contrast =
                example("othello", "targets-ignores-occupied").contrast();

        assertThat(contrast == null ? "" : contrast.message().english()).doesNotContain("Without the piece on e5");
    }

    @Test
    void aLegalMoveThatIsNotMadeIsCalledThat() {
        assertThat(grade("sokoban", "box-on-target-is-fixed")
                        .diagnoses()
                        .get(0)
                        .text()
                        .english())
                .contains("leaves the board unchanged after a legal move");
    }

    @ParameterizedTest
    @CsvSource({
        "draughts, new-game-keeps-chain, can jump again",
        "draughts, targets-ignore-chain, can jump again",
        "othello, undo-flips-turn-after-pass, Passing is automatic"
    })
    void anEarlierMoveThatKeptTheTurnIsPointedOutWithItsRule(String game, String id, String rule) {
        assertThat(example(game, id).message().english()).contains("left the same side to move", rule);
    }

    @Test
    void aSolutionThatStopsShortIsQuoted() {
        assertThat(example("sokoban", "solver-path-drops-first-move").message().english())
                .endsWith("do not solve the puzzle: RIGHT.");
    }
}
