package arbiter.bench;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.assignment.Assignment;
import arbiter.assignment.Case;
import arbiter.assignment.Task;
import arbiter.judge.Judge;
import arbiter.kit.Portable;
import arbiter.result.Outcome;
import arbiter.rules.Games;
import arbiter.rules.ReferenceGame;
import arbiter.rules.Rules;
import arbiter.support.Disk;
import arbiter.support.Text;
import arbiter.testing.Fixtures;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The Xiangqi cases as the only tests of the Xiangqi rules, for PIT: {@code bench/run mutation}. The expected answers come
 * from the example program, and the generated cases are frozen first, so no mutant has a say in either.
 */
class CasesAlone {
    private static final Path FROZEN = Path.of("target/bench/frozen");

    private static Assignment cases;

    /** Freezes the cases, before there is any mutant. */
    public static void main(String[] args) {
        Portable.write(Portable.assignment(Assignment.load(Path.of("rubric.yaml")), true, ""), FROZEN);
        Disk.write(FROZEN.resolve("example.jar"), Fixtures.jar());
        Disk.write(
                FROZEN.resolve("rubric.yaml"),
                Text.read(FROZEN.resolve("rubric.yaml")) + "reference: example.jar\nboard: {files: 9, ranks: 10}\n");
        // The example program reads whole board files only, where a built-in game also reads the bare rows.
        Path init = FROZEN.resolve("cases/init.yaml");
        Disk.write(init, Text.read(init).replaceAll("(?m)^ *---------\n", ""));
    }

    static Stream<String> tasks() {
        cases = cases == null ? Assignment.load(FROZEN) : cases;
        return cases.leaves().filter(task -> !task.manual()).map(Task::id);
    }

    @ParameterizedTest
    @MethodSource("tasks")
    void theReferencePasses(String task) {
        Rules rules = Games.named("xiangqi").orElseThrow();
        for (Case one : cases.keeping(
                        each -> each.task().equals(task) || each.part().equals(task))
                .cases()) {
            assertThat(Judge.inProcess(
                                    one,
                                    () -> new ReferenceGame(rules),
                                    cases.reference().geometry())
                            .outcome())
                    .as(one.id())
                    .isEqualTo(Outcome.PASSED);
        }
    }
}
