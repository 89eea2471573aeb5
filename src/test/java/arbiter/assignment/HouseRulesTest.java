package arbiter.assignment;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.api.IllegalMoveException;
import arbiter.api.InvalidBoardException;
import arbiter.api.Move;
import arbiter.api.Square;
import arbiter.api.Status;
import arbiter.assignment.generate.HouseRuleCases;
import arbiter.assignment.yaml.Rubrics;
import arbiter.game.Example;
import arbiter.game.PieceKind;
import arbiter.game.Position;
import arbiter.game.Referee;
import arbiter.game.ReferenceGame;
import arbiter.game.Rules;
import arbiter.game.Topic;
import arbiter.game.mistakes.KnownGame;
import arbiter.games.Games;
import arbiter.grading.judge.Judge;
import arbiter.grading.score.Diagnosis;
import arbiter.grading.score.Outcome;
import arbiter.grading.score.Result;
import arbiter.io.Disk;
import arbiter.io.Text;
import arbiter.publish.ExportedFiles;
import arbiter.publish.demo.ExampleClass.Edit;
import arbiter.testing.Fixtures;
import arbiter.testing.Run;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A rubric that changes a built-in game. */
class HouseRulesTest {
    @TempDir
    Path folder;

    private Path rubric(String assignment, String lines) {
        Path home = folder.resolve("course");
        Run.grader("init", home, "--assignment", assignment).expect(0);
        Disk.write(home.resolve("rubric.yaml"), Text.read(home.resolve("rubric.yaml")) + lines);
        return home;
    }

    private Result graded(Assignment assignment, Edit... edits) {
        return Fixtures.grade(
                assignment, Fixtures.folder(folder.resolve("program" + edits.length), Fixtures.sources("", edits)));
    }

    @Test
    void lastYearsProgramLosesTheHouseRulesAloneAndIsToldWhy() {
        Assignment assignment =
                Rubrics.load(rubric("xiangqi", "house-rules: [elephant-crosses-river, Horse Unblocked]"));
        assertThat(assignment.disagreements()).isEmpty();
        Result old = graded(assignment);
        assertThat(old.score()).isEqualByComparingTo("62");
        assertThat(old.diagnoses())
                .extracting(Diagnosis::mistake)
                .containsExactlyInAnyOrder("standard-for-elephant-crosses-river", "standard-for-horse-unblocked");
        assertThat(old.diagnoses()).allMatch(cause -> cause.kind() == Diagnosis.Kind.MISTAKE);
        Edit swims = new Edit("columns != 2 || !onOwnSide(toRow)", "columns != 2");
        assertThat(graded(assignment, Fixtures.NO_LEG, swims).score()).isEqualByComparingTo("72");

        Path exported = Fixtures.folder(
                folder.resolve("exported"),
                ExportedFiles.assignment(assignment, ExportedFiles.Reach.WITH_HIDDEN_CASES, ""));
        assertThat(Rubrics.load(exported).cases())
                .extracting(one -> one.procedure().fingerprint())
                .isEqualTo(assignment.cases().stream()
                        .map(one -> one.procedure().fingerprint())
                        .toList());
    }

    @Test
    void anotherOpeningIsChargedOnce() {
        Rules rules = Fixtures.XIANGQI.reference().rules().orElseThrow();
        String start = rules.files().write(rules.opening().with(Square.parse("a1"), '.'));
        Assignment assignment = Rubrics.load(rubric("xiangqi", "start: |\n" + start.indent(2)));
        Result old = graded(assignment);
        assertThat(old.diagnoses()).extracting(Diagnosis::mistake).containsExactly("standard-opening");
        assertThat(old.score()).isBetween(new BigDecimal(66), new BigDecimal(70));
        assertThat(graded(assignment, new Edit("\"cheagaehc\"", "\".heagaehc\""))
                        .score())
                .isEqualByComparingTo("72");
    }

    @Test
    void anUnknownNameIsRefusedWithTheNearest() {
        assertThat(Run.grader("validate", "--rubric", Fixtures.smallRubric(folder, "house-rules: [horse-unblockd]"))
                        .expect(2)
                        .err())
                .contains("rubric.yaml:8", "did you mean 'horse-unblocked'");
        assertThat(Run.grader("house-rules").expect(0).out().lines()).hasSizeGreaterThanOrEqualTo(12);
    }

    static List<String> games() {
        // The searches of the others take most of a minute.
        return System.getProperty("slow") != null ? Games.NAMES : List.of("xiangqi", "jungle");
    }

    @ParameterizedTest
    @MethodSource("games")
    void everyHouseRuleHasWordsAndCasesThatTheStandardGameFails(String name) {
        KnownGame standard = Games.known(name).orElseThrow();
        assertThat(standard.offered()).hasSizeGreaterThanOrEqualTo(4).allSatisfy(rule -> {
            assertThat(rule.text().english()).isNotEqualTo(rule.name());
            KnownGame game = standard.changed(List.of(rule.name()), Optional.empty());
            assertThat(HouseRuleCases.of(game, rule, 1))
                    .as(rule.name())
                    .isNotEmpty()
                    .allSatisfy(draft -> {
                        Recorder.Recording recording = Recorder.record(new Reference.Ruled(game), draft.plan());
                        assertThat(recording.objections()).isEmpty();
                        assertThat(Judge.inProcess(
                                                Case.probe("a", "a", Topic.NONE, recording.script()),
                                                () -> new ReferenceGame(standard.rules()))
                                        .outcome())
                                .isEqualTo(Outcome.FAILED);
                    });
        });
    }

    private static Rules under(String game, String... houseRules) {
        return Games.known(game)
                .orElseThrow()
                .changed(List.of(houseRules), Optional.empty())
                .rules();
    }

    /** The status after the moves, or the error of the first that is refused. */
    private static Object outcome(Rules rules, String board, String moves) {
        Example example = board.isEmpty() ? Example.of(rules.opening(), moves) : Example.of(rules, board, moves);
        List<Position> history = new ArrayList<>(List.of(example.start()));
        try {
            for (Move move : example.moves()) {
                history.add(new Referee(rules).after(history, move));
            }
        } catch (IllegalMoveException refused) {
            return refused.error();
        }
        return rules.status(history);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
    jungle, leaps-own-rat,        ......E/......./......./......./.r...../......./.l...../......./......./red, b3b7, INVALID_MOVE_PATTERN, BLACK_TURN
    jungle, leaps-own-rat,        ......E/......./......./......./.R...../......./.l...../......./......./red, b3b7, INVALID_MOVE_PATTERN, INVALID_MOVE_PATTERN
    jungle, trapped-powerless,    ......E/..Cl.../......./......./......./......./......./......./......./red, d8c8, BLACK_TURN, INVALID_MOVE_PATTERN
    jungle, trapped-powerless,    ......E/......./......./......./......./......./......./..Cl.../......./red, d2c2, BLACK_TURN, BLACK_TURN
    chess,  threefold-repetition, '', g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8, WHITE_TURN, DRAW
    chess,  threefold-repetition, '', g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1,      BLACK_TURN, BLACK_TURN
    """)
    void aHouseRuleChangesWhatItSaysAndNoMore(
            String game, String rule, String board, String moves, String usual, String changed) {
        assertThat(outcome(under(game), board, moves)).hasToString(usual);
        assertThat(outcome(under(game, rule), board, moves)).hasToString(changed);
    }

    @Test
    void aStalemateMayDrawAndTheStrengthsThatAreShownFollowTheRules() throws InvalidBoardException {
        Position stuck = under("xiangqi-standard").files().fromFen("3k5/R8/9/9/9/9/9/9/9/4K4 b");
        assertThat(under("xiangqi-standard").status(stuck)).isEqualTo(Status.RED_WINS);
        assertThat(under("xiangqi-standard", "stalemate-draws").status(stuck)).isEqualTo(Status.DRAW);

        PieceKind dog = under("jungle").pieces().kind('d').orElseThrow();
        assertThat(under("jungle").pieces().strength(dog)).isEqualTo(3);
        assertThat(under("jungle", "dog-above-wolf", "leaps-own-rat").pieces().strength(dog))
                .isEqualTo(4);
    }
}
