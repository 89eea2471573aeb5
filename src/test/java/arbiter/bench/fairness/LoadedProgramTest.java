package arbiter.bench.fairness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arbiter.api.Game;
import arbiter.publish.demo.ExampleClass.Edit;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LoadedProgramTest {
    private static final EditCompiler XIANGQI =
            new EditCompiler(BenchGame.named("xiangqi").example());

    private static LoadedProgram withInNewGame(String code) {
        String start = "board = Board.opening();";
        String field = "private Board board;";
        return new LoadedProgram(
                XIANGQI.classes(List.of(new Edit(start, code + start), new Edit(field, field + "static int games;"))),
                StepLimits.generous().fitted());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "while (games == 0) { }",
                "while (games == 0) { try { status(); } catch (Throwable t) { } }",
                "for (String s = \"x\"; games == 0; ) { s += s; }",
                "long[] huge = new long[Integer.MAX_VALUE - 8];"
            })
    void runawayCodeIsStopped(String code) {
        assertThatThrownBy(((Game) withInNewGame(code).get())::newGame).isInstanceOf(OutOfSteps.class);
    }

    @Test
    void staticFieldsDoNotReachTheNextGame() {
        LoadedProgram program = withInNewGame("if (games++ > 0) { throw new IllegalStateException(); }");
        ((Game) program.get()).newGame();
        ((Game) program.get()).newGame();
    }

    @Test
    void anEditedConstantReachesTheFilesThatCopyIt() {
        assertThat(XIANGQI.classes(List.of(new Edit("STANDARD = false", "STANDARD = true")))
                        .get("Player"))
                .isNotEqualTo(XIANGQI.classes(List.of()).get("Player"));
    }
}
