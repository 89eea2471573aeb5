package arbiter.assignment;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.api.InvalidBoardException;
import arbiter.assignment.yaml.Rubrics;
import arbiter.game.Rules;
import arbiter.game.mistakes.Mistake;
import arbiter.game.model.Moment;
import arbiter.grading.judge.Judge;
import arbiter.io.Text;
import arbiter.sandbox.protocol.Call;
import arbiter.testing.Fixtures;
import arbiter.testing.Run;
import arbiter.testing.Shared;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BuiltInAssignmentsTest {
    static List<String> names() {
        // The others take minutes, and share most of their code with these.
        return System.getProperty("slow") != null ? Rubrics.BUILT_IN : List.of("xiangqi", "othello", "chess-pieces");
    }

    @ParameterizedTest
    @MethodSource("names")
    void aCopyValidatesAndNoticesEveryMistake(String name, @TempDir Path folder) {
        Run.grader("init", folder, "--assignment", name).expect(0);

        assertThat(Text.read(folder.resolve("rubric.yaml"))).doesNotContain("published-example");
        assertThat(Text.read(folder.resolve("handout/zh.md")))
                .doesNotContain("<!-- include")
                .hasSizeGreaterThan(300);
        assertThat(Run.grader("validate", "--rubric", folder).expect(0).err()).isEmpty();
        Assignment assignment = Rubrics.load(folder);
        if (assignment.reference() instanceof Reference.Ruled) {
            List<Case> builtIn = Rubrics.load(Rubrics.builtInRubric(name)).cases();
            assertThat(Fixtures.mistakes(assignment).parallelStream()
                            .filter(mistake -> builtIn.stream()
                                    .noneMatch(one -> Judge.inProcess(one, mistake.games())
                                            .outcome()
                                            .wrong()))
                            .map(Mistake::id))
                    .isEmpty();
        } else {
            Run.grader("audit", "--assignment", name).expect(0);
        }
    }

    @ParameterizedTest
    @MethodSource("names")
    void theIndependentProgramPassesEverythingAndEachEditedOneLosesPoints(String name, @TempDir Path folder) {
        Run.grader("demo", "--assignment", name, "--out", folder).expect(0);

        JsonNode correct = Fixtures.json(folder.resolve("results/correct.json"));
        assertThat(correct.get("cases").findValuesAsText("outcome"))
                .isNotEmpty()
                .containsOnly("passed");
        assertThat(correct.get("diagnoses")).isEmpty();
        Map<String, String> scores = Fixtures.column(folder.resolve("grades.csv"), "score");
        double full = Double.parseDouble(scores.remove("correct"));
        assertThat(scores.values()).isNotEmpty().allMatch(score -> Double.parseDouble(score) < full);
    }

    @Test
    void everyBoardThatXiangqiExpectsToLoadCouldAriseInPlay() throws InvalidBoardException {
        Rules rules = Fixtures.XIANGQI.reference().rules().orElseThrow();
        assertThat(Fixtures.XIANGQI.cases()).filteredOn(one -> !one.generated()).hasSizeGreaterThanOrEqualTo(200);
        for (Case one : Fixtures.XIANGQI.cases()) {
            for (Script.Step step : one.script().orElseThrow().steps()) {
                if (step.call() instanceof Call.Load load && step.expected().equals(Expectation.ACCEPTED)) {
                    assertThat(rules.plausible(rules.files().read(load.text())))
                            .as(one.id())
                            .isTrue();
                }
            }
        }
    }

    /** Their handouts promise that. */
    @ParameterizedTest
    @ValueSource(strings = {"sokoban", "klotski", "2048", "dark-chess"})
    void noCaseLoadsAGameThatIsOver(String name) {
        Assignment assignment = Rubrics.load(Rubrics.builtInRubric(name));
        Moment<?> first = Moment.first(((Reference.Modelled) assignment.reference()).model());

        assertThat(assignment.cases().stream()
                        .flatMap(one -> one.script().orElseThrow().calls().stream())
                        .filter(call -> call.op() == Call.Op.LOAD)
                        .distinct())
                .isNotEmpty()
                .noneMatch(call -> first.then(((Call.Act) call).action()).over());
    }

    @Test
    void chessPiecesExpectsTheHomeworksSampleOutput() {
        List<Script.Step> steps = Rubrics.load(Rubrics.builtInRubric("chess-pieces")).cases().stream()
                .flatMap(one -> one.script().stream())
                .flatMap(script -> script.steps().stream())
                .toList();
        List<MatchResult> rows = Pattern.compile("\\| `(\\w+)\\[(\\w+)] @ (\\w+)` \\| (.*) \\|")
                .matcher(Text.read(Shared.path("pieces-homework.md")))
                .results()
                .toList();

        assertThat(rows)
                .hasSize(14)
                .allSatisfy(row -> assertThat(steps)
                        .contains(new Script.Step(
                                new Call.Evaluate("new %s(ChessPiece.Player.%s, \"%s\").getMoves()"
                                        .formatted(row.group(1), row.group(2), row.group(3))),
                                new Expectation.Elements(List.of(row.group(4).split(" "))),
                                "")));
    }

    @ParameterizedTest
    @MethodSource("names")
    void everyRubricLoadsFromACheckout(String name) {
        assertThat(Rubrics.load(name.equals("xiangqi") ? Path.of(".") : Path.of("assignments", name))
                        .cases())
                .isNotEmpty();
    }
}
