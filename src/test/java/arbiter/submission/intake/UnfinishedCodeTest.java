package arbiter.submission.intake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.testing.Fixtures;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

class UnfinishedCodeTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "boolean work(String line) { return false; } | 1",
                "void work(String line) { line.trim(); } | 1",
                "void work(String line) { new IllegalStateException(line); } | 1",
                "void work(java.util.List<String> lines) { lines.add(null); } | 0",
                "Integer count = 0; void work() { count++; } | 0"
            })
    void findsStubsAndDroppedValuesButNotWhatTheCompilerDrops(String member, int found) {
        Map<String, byte[]> classes =
                Fixtures.classes(Map.of("Part.java", ("class Part { " + member + " }").getBytes(UTF_8)));
        ClassNode part = new ClassNode();
        new ClassReader(classes.get("Part.class")).accept(part, 0);

        assertThat(part.methods)
                .filteredOn(method -> method.name.equals("work"))
                .singleElement()
                .satisfies(method -> assertThat(UnfinishedCode.in(method)).hasSize(found));
    }
}
