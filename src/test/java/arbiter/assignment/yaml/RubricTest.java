package arbiter.assignment.yaml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arbiter.api.Game;
import arbiter.assignment.Assignment;
import arbiter.grading.judge.Finding;
import arbiter.grading.score.Outcome;
import arbiter.io.BadInput;
import arbiter.io.Disk;
import arbiter.publish.demo.ExampleClass;
import arbiter.testing.Fixtures;
import arbiter.testing.Run;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RubricTest {
    @TempDir
    Path folder;

    private Assignment load(String rubric, String cases) {
        Disk.write(folder.resolve("cases.yaml"), cases);
        return Rubrics.load(Fixtures.file(folder.resolve("rubric.yaml"), rubric.getBytes(UTF_8)));
    }

    private Assignment load(String cases) {
        return load("game: xiangqi\ntasks: [{id: all, points: 1, cases: cases.yaml}]", cases);
    }

    @Test
    void everyMistakeIsListedInOneRunWithItsLine() {
        Disk.write(folder.resolve("horse.chessboard"), "");
        assertThatThrownBy(() -> load("""
                        game: xiangqi
                        limits: {case: soon}
                        tasks:
                          - {id: one, pionts: 3, cases: cases.yaml}
                          - {id: one, points: -2, manual: true}
                          - {id: three, points: 2, cases: nowhere}
                        """, """
                        cases:
                          - id: a
                            board: hrose.chessboard
                          - id: a
                            moves: "1 1 1 2"
                            expect: {status: RED_TRUN}
                          - id: b
                            steps: [sav, {move: a1a9, error: Invalid Move Patern}]
                        """))
                .isInstanceOf(BadInput.class)
                .extracting(failure -> failure.getMessage().replace(folder + "/", ""))
                .isEqualTo("""
                        rubric.yaml:4: unknown key 'pionts' in a task; did you mean 'points'?
                        cases.yaml:3: there is no file or folder 'hrose.chessboard'; did you mean 'horse.chessboard'?
                        cases.yaml:4: the case id 'a' is repeated; it was first used at cases.yaml:2
                        cases.yaml:6: unknown status 'RED_TRUN'; did you mean 'RED_TURN'?
                        cases.yaml:8: unknown step 'sav'; did you mean 'save'?
                        cases.yaml:8: unknown error 'Invalid Move Patern'; did you mean 'INVALID_MOVE_PATTERN'?
                        rubric.yaml:5: the task id 'one' is repeated; it was first used at rubric.yaml:4
                        rubric.yaml:5: 'points' must be a number that is not negative, not '-2'
                        rubric.yaml:6: there is no file or folder 'nowhere'
                        rubric.yaml:2: 'case' must be a time with its unit, such as 500ms, 2s or 1d, not 'soon'""");
    }

    @ParameterizedTest
    @ValueSource(strings = {"GBK", "UTF-16", "UTF-8"})
    void aRubricSavedOnWindowsReadsTheSame(String encoding) {
        Disk.write(folder.resolve("Cases/a.YML"), "cases: [{id: a}]");
        String text = "Title: 象棋\r\nGame: Xiangqi\r\nTasks:\r\n  - {ID: all, Points: 1.5, Cases: .\\cases}\r\n";
        Assignment assignment =
                Rubrics.load(Fixtures.file(folder.resolve("r.yaml"), text.getBytes(Charset.forName(encoding))));

        assertThat(assignment.title()).isEqualTo("象棋");
        assertThat(assignment.max()).isEqualByComparingTo("1.5");
        assertThat(assignment.cases()).hasSize(1);
    }

    @Test
    void textCopiedFromAWebPageReadsTheSame() {
        assertThat(load("cases:\n\u00A0\u00A0- id:\u00A0a\n    title:\n").cases())
                .singleElement()
                .satisfies(one -> assertThat(one.title()).isEqualTo("a"));
    }

    @Test
    void onlyWhatIsListedIsComparedAndWithoutAListEverythingIs() {
        Assignment assignment = load("""
                cases:
                  - {id: listed, moves: "@TOTAL_STEP=1\\n@@\\n8 1 6 2", expect: {skipped: [{step: 1, error: Invalid Move Pattern}]}}
                  - {id: status, moves: "@TOTAL_STEP=1\\n@@\\n1 4 1 5", expect: {status: BLACK_TURN}}
                  - {id: unlisted, moves: "@TOTAL_STEP=1\\n@@\\n1 4 1 5"}
                """);
        Supplier<Game> mirrored = Fixtures.inProcess(new ExampleClass.Edit("10 - y, 9 - x", "10 - y, x - 1"));

        assertThat(Fixtures.findings(assignment, mirrored))
                .extracting(Finding::outcome)
                .containsExactly(Outcome.PASSED, Outcome.PASSED, Outcome.FAILED);
    }

    @Test
    void anExpectationThatTheReferenceMissesFailsValidation() {
        assertThat(load("cases: [{id: a, allowed: [a1a9]}]").disagreements())
                .singleElement()
                .asString()
                .contains("cases.yaml:1", "a1a9");
        assertThat(Run.grader("validate", "--rubric", folder).expect(1).out()).contains("The reference fails 1 case.");
    }

    @Test
    void hiddenGeneratedCasesFollowTheSeedAndVisibleOnesDoNot() {
        Function<String, List<String>> sources = seed -> load(
                        "game: xiangqi\nseed: " + seed
                                + "\ntasks: [{id: t, points: 1, generate: [{kind: games, count: 1}, {kind: games, count: 1, hidden: true}]}]",
                        "")
                .cases()
                .stream()
                .map(one -> one.procedure().fingerprint())
                .toList();

        assertThat(sources.apply("a")).isEqualTo(sources.apply("a"));
        assertThat(sources.apply("a").get(0)).isEqualTo(sources.apply("b").get(0));
        assertThat(sources.apply("a").get(1)).isNotEqualTo(sources.apply("b").get(1));
    }

    @Test
    void aYamlBombIsRefused() {
        String bomb = IntStream.range(1, 12)
                .mapToObj(i -> "k" + i + ": &a" + i + " [" + ("*a" + (i - 1) + ",").repeat(9) + "]\n")
                .collect(joining());
        assertThatThrownBy(() -> load("k0: &a0 [x]\n" + bomb)).hasMessageContaining("more than 500000 values");
    }

    @Test
    void theSchemasKnowTheKeysThatTheReadersDo() {
        JsonNode rubric = Fixtures.json(Path.of("schemas/rubric.schema.json"));
        JsonNode cases = Fixtures.json(Path.of("schemas/cases.schema.json"));
        Map<JsonNode, List<String>> keys = Map.of(
                rubric,
                RubricReader.KEYS,
                rubric.at("/$defs/task"),
                TaskReader.KEYS,
                rubric.at("/$defs/item"),
                ItemReader.KEYS,
                rubric.at("/$defs/recipe"),
                RecipeReader.KEYS,
                rubric.at("/$defs/requirement"),
                RequirementReader.KEYS,
                rubric.at("/$defs/curve"),
                RequirementReader.CURVE_KEYS,
                cases.at("/$defs/case"),
                CaseReader.KEYS,
                cases.at("/$defs/case/properties/expect"),
                PlanReader.EXPECT_KEYS,
                cases.at("/$defs/step/anyOf/1"),
                Stream.concat(GameSteps.CALLS.stream(), GameSteps.DETAILS.stream())
                        .toList(),
                cases.at("/$defs/step/anyOf/2"),
                ClassSteps.KEYS);
        assertThat(cases.at("/$defs/step/anyOf/3/properties").fieldNames())
                .toIterable()
                .containsExactlyInAnyOrderElementsOf(ModelSteps.KEYS);
        keys.forEach((schema, known) -> assertThat(schema.get("properties").fieldNames())
                .toIterable()
                .containsExactlyInAnyOrderElementsOf(known));
    }

    @Test
    void aManualTaskMayNotTakeAColumnOfTheMarksForm() {
        assertThatThrownBy(() -> load("game: xiangqi\ntasks: [{id: Extension, points: 1, manual: true}]", ""))
                .hasMessageContaining("rubric.yaml:2: the task id 'Extension'");
    }

    @Test
    void aTaskWithHiddenCasesOnlyIsCalledHidden() {
        load("cases: [{id: a, hidden: true}]");

        assertThat(Run.grader("check", Fixtures.file(folder.resolve("a.jar"), Fixtures.jar()), "--rubric", folder)
                        .expect(0)
                        .out())
                .contains("(1 hidden)")
                .doesNotContain("by hand");
    }

    @Test
    void everyMistakeInATableOfRequirementsIsNamedWithItsLine() {
        String rubric =
                "game: xiangqi\ntasks:\n  - id: t\n    points: 3\n    cases: cases.yaml\n    requirements:\n      - {id: horse, points: 1}\n      - {id: cannon, points: %s}";
        assertThatThrownBy(() -> load(rubric.formatted("1"), "cases: [{id: a, topic: horse}]"))
                .hasMessageContaining("rubric.yaml:3: the requirements add up to 2 points, and the task has 3");
        assertThatThrownBy(() -> load(rubric.formatted("2"), "cases: [{id: a, topic: horse}]"))
                .hasMessageContaining("rubric.yaml:8: no case speaks for the requirement 'cannon'");
        assertThatThrownBy(() -> load(
                        rubric.formatted("2, curve: {least: 4/3}"),
                        "cases: [{id: a, requirement: hors}, {id: b, topic: save}]"))
                .hasMessageContainingAll(
                        "'least' must be a part",
                        "cases.yaml:1: this task has no requirement 'hors'",
                        "has the topic 'save'");
    }
}
