package arbiter.submission.intake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.testing.Fixtures;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;

class StatementOrderTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a = 1; ~ b = 2; ~ a = b; | 1 1 2",
                "if (a > 0) { ~ a = 1; ~ } ~ b = 2; | 1",
                "int c = a; ~ b = c; | ''",
                "a = 1; ~ int c = a; ~ b = c; | 1 1",
                "a = 1; ~ return; | ''",
                "a = 1; ~ if (b > 0) return; | 1",
                "a = b > 0 ~ ? 1 ~ : 2; ~ b = 3; | 1",
                "a = 1; ~ try { ~ b = 2; ~ } catch (RuntimeException e) { ~ } | ''"
            })
    void aStatementIsMovedOnlyPastWholeOnesOfItsBlockThatShareNoVariableWithIt(String body, String lines)
            throws AnalyzerException {
        String source = "class Part { int a; int b; void work() { " + body.replace('~', '\n') + " } }";
        ClassNode part = new ClassNode();
        new ClassReader(Fixtures.classes(Map.of("Part.java", source.getBytes(UTF_8)))
                        .get("Part.class"))
                .accept(part, 0);
        MethodNode work = part.methods.get(1);
        List<EditedProgram.Edit> edits = new ArrayList<>();

        StatementOrder order = new StatementOrder(part, work);
        OwnClasses.byLine(work)
                .forEach(
                        (number, code) -> order.edit(new TracedProgram.Line(null, number, "work"), code.get(0), edits));

        assertThat(String.join(
                        " ",
                        edits.stream()
                                .map(edit -> String.valueOf(edit.line().number()))
                                .toList()))
                .isEqualTo(lines);
    }
}
