package arbiter.bench;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.assignment.Assignment;
import arbiter.assignment.Case;
import arbiter.assignment.yaml.Rubrics;
import arbiter.game.ReferenceGame;
import arbiter.game.Rules;
import arbiter.games.Games;
import arbiter.grading.judge.Judge;
import arbiter.grading.score.Outcome;
import arbiter.io.Disk;
import arbiter.io.Text;
import arbiter.publish.ExportedFiles;
import arbiter.publish.demo.ExampleClass;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The Xiangqi cases as the only tests of the Xiangqi rules, for PIT: {@code bench/run mutation}. The expected answers come
 * from the example program, and the generated cases are frozen first, so no mutant has a say in either.
 */
class CasesAlone {
    private static final Path FROZEN = Path.of("target/bench/frozen");
    private static final List<String> GAMES = List.of("xiangqi", "xiangqi-standard");
    private static final Map<String, Assignment> LOADED = new HashMap<>();

    /** Freezes the cases, before there is any mutant. */
    public static void main(String[] args) {
        for (String game : GAMES) {
            Path folder = FROZEN.resolve(game);
            ExportedFiles.write(
                    ExportedFiles.assignment(
                            Rubrics.load(Rubrics.builtInRubric(game)), ExportedFiles.Reach.WITH_HIDDEN_CASES, ""),
                    folder);
            new ExampleClass(game)
                    .edited(List.of())
                    .forEach(
                            (name, text) -> Disk.write(folder.resolve("example").resolve(name), text));
            Path rubric = folder.resolve("rubric.yaml");
            Disk.write(rubric, Text.read(rubric) + "reference: example\nboard: {files: 9, ranks: 10}\n");
        }
    }

    private static Assignment frozen(String game) {
        return LOADED.computeIfAbsent(game, name -> Rubrics.load(FROZEN.resolve(name)));
    }

    static Stream<Arguments> tasks() {
        return GAMES.stream()
                .flatMap(game -> frozen(game)
                        .leaves()
                        .filter(task -> !task.manual())
                        .map(task -> Arguments.of(game, task.id())));
    }

    @ParameterizedTest
    @MethodSource("tasks")
    void theReferencePasses(String game, String task) {
        Rules rules = Games.named(game).orElseThrow();
        for (Case one : frozen(game)
                .keeping(each -> each.task().equals(task) || each.part().equals(task))
                .cases()) {
            assertThat(Judge.inProcess(one, () -> new ReferenceGame(rules)).outcome())
                    .as(one.id())
                    .isEqualTo(Outcome.PASSED);
        }
    }
}
