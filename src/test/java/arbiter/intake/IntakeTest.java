package arbiter.intake;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.assignment.Assignment;
import arbiter.grading.Grader;
import arbiter.result.Result;
import arbiter.result.Verdict;
import arbiter.support.Bundle;
import arbiter.support.Disk;
import arbiter.support.Zip;
import arbiter.testing.Fixtures;
import arbiter.testing.HandIns;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class IntakeTest {
    @TempDir
    Path folder;

    private Result grade(Path submission) {
        return Fixtures.grade(Assignment.load(Fixtures.smallRubric(folder.resolve("rubric"), "")), submission);
    }

    private Result gradeZip(Map<String, byte[]> files) {
        return grade(Fixtures.file(folder.resolve("work.zip"), Zip.of(files)));
    }

    static List<HandIns.Shape> shapes() {
        return HandIns.of(Fixtures.NO_LEG);
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void everyShapeGetsTheSameMark(HandIns.Shape shape) {
        Result result = grade(shape.write(folder, "work"));

        assertThat(result.score()).as(result.reason()).isEqualByComparingTo("8");
        assertThat(result.flags()).isEmpty();
        if (shape.name().startsWith("stale")) {
            assertThat(result.notes())
                    .singleElement()
                    .asString()
                    .contains("Graded the sources and not work/out/game.jar");
        }
    }

    static Stream<Arguments> unusable() {
        return HandIns.unusable().entrySet().stream().map(entry -> Arguments.of(entry.getKey(), entry.getValue()));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("unusable")
    void whatCannotBeGradedSaysWhy(String reason, Map<String, byte[]> files) {
        Result result = gradeZip(files);

        assertThat(result.verdict()).isEqualTo(Verdict.NOT_GRADABLE);
        assertThat(result.score()).isZero();
        assertThat(result.reason()).containsPattern(reason);
    }

    @Test
    void tooManyEntriesAreRefusedBeforeAnyIsUnpacked() {
        assertThat(gradeZip(IntStream.range(0, 50_001)
                                .boxed()
                                .collect(Collectors.toMap(i -> "f" + i, i -> new byte[0])))
                        .reason())
                .contains("more than 50000 files");
    }

    @Test
    void resourcesReachTheProgramAndNoEntryLandsOutside() {
        Path outside = folder.resolve("escaped.txt");
        Map<String, byte[]> files =
                Fixtures.sources("src/", Fixtures.inHorse("Pieces.class.getResourceAsStream(\"/data/a.txt\").read();"));
        files.putAll(HandIns.with(
                HandIns.text("src/data/a.txt", "a"),
                HandIns.text("src/" + "../".repeat(12) + outside.toString().substring(1), "x")));

        assertThat(gradeZip(files).score()).isEqualByComparingTo("10");
        assertThat(outside).doesNotExist();
    }

    @Test
    void aNameInGbkIsReadAsChinese() throws IOException, NotGradable {
        Path zip = folder.resolve("windows.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip), Charset.forName("GBK"))) {
            out.putNextEntry(new ZipEntry("张伟/象棋.java"));
        }
        assertThat(Unpacker.forSubmission(folder).unzip(Item.of(zip)))
                .extracting(Item::name)
                .containsExactly("张伟/象棋.java");
    }

    @Test
    void aBundledReferenceIsFlagged() {
        Map<String, byte[]> files = Fixtures.classes(
                HandIns.text(
                        "Mine.java",
                        "public class Mine extends arbiter.rules.ReferenceGame { public Mine() { super(arbiter.rules.Games.named(\"xiangqi\").get()); } }"));
        Disk.files(Bundle.path("arbiter/rules"))
                .forEach((name, file) -> files.put("arbiter/rules/" + name, Disk.bytes(file)));

        assertThat(grade(Fixtures.file(folder.resolve("mine.jar"), Zip.of(files)))
                        .flags())
                .containsExactly(Grader.BUNDLES_REFERENCE);
    }
}
