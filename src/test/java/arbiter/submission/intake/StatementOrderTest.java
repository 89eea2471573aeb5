package arbiter.submission.intake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.sandbox.worker.Edits;
import arbiter.testing.Fixtures;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;

class StatementOrderTest {
    /** Each row gives what is written with no edit, and then with each edit in turn. A ~ ends a line, and a - is nothing. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "s += 1; ~ s += 2; ~ s += 3; | 123 213 231 132",
                "if (s != null) { ~ s += 1; ~ } ~ s += 2; | 12 21",
                "String t = s + 1; ~ s = t; | 1",
                "s += 1; ~ long n = s.length(); ~ s += n; | 11 10 01",
                "s += 1; ~ if (s.isEmpty()) return; ~ s += 2; | 12 - - 12",
                "s += s.isEmpty() ~ ? 1 ~ : 2; ~ s += 3; | 13 32",
                "for (int i = 0; i < 2; i++) { ~ s += 1; ~ s += 2; ~ } | 1212 2121 2121 1212",
                "s += 1; ~ switch (s.length()) { ~ case 0: s += 0; break; ~ default: s += 2; ~ } | 12 01",
                "s += 1; ~ try { ~ s += 2; ~ } catch (RuntimeException e) { ~ } | 12"
            })
    void aStatementRunsAfterWholeOnesOfItsBlockThatShareNoVariableWithIt(String body, String results)
            throws AnalyzerException, ReflectiveOperationException {
        String source = "public class Part { public static String s; public static void work() { "
                + body.replace('~', '\n') + " } }";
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
        part.methods.set(1, new OwnClasses(Path.of(""), Map.of()).withNewFrames(part, work));
        Class<?> edited = loaded(part);

        List<Object> written = new ArrayList<>(List.of(run(edited, Edits.NONE)));
        for (EditedProgram.Edit edit : edits) {
            written.add(run(edited, edit.number()));
        }

        assertThat(written).containsExactly((Object[]) results.replace("-", "").split(" ", -1));
    }

    private static Object run(Class<?> edited, int edit) throws ReflectiveOperationException {
        Method choose = Edits.class.getDeclaredMethod("choose", int.class);
        choose.setAccessible(true);
        choose.invoke(null, edit);
        edited.getField("s").set(null, "");
        edited.getMethod("work").invoke(null);
        choose.invoke(null, Edits.NONE);
        return edited.getField("s").get(null);
    }

    private static Class<?> loaded(ClassNode type) {
        ClassWriter writer = new ClassWriter(0);
        type.accept(writer);
        byte[] bytes = writer.toByteArray();
        return new ClassLoader(StatementOrderTest.class.getClassLoader()) {
            Class<?> define() {
                return defineClass(type.name, bytes, 0, bytes.length);
            }
        }.define();
    }
}
