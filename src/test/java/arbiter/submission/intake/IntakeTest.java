package arbiter.submission.intake;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.assignment.yaml.Rubrics;
import arbiter.game.ReferenceGame;
import arbiter.grading.Grader;
import arbiter.grading.score.Result;
import arbiter.grading.score.Verdict;
import arbiter.io.Archives;
import arbiter.io.Bundle;
import arbiter.io.Disk;
import arbiter.io.Encoding;
import arbiter.io.Message;
import arbiter.testing.Fixtures;
import arbiter.testing.HandIns;
import java.io.IOException;
import java.io.OutputStream;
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
        return Fixtures.grade(Rubrics.load(Fixtures.smallRubric(folder.resolve("rubric"), "")), submission);
    }

    private Result gradeZip(Map<String, byte[]> files) {
        return grade(Fixtures.file(folder.resolve("work.zip"), Archives.zip(files)));
    }

    static List<HandIns.Shape> shapes() {
        return HandIns.of(Fixtures.NO_LEG);
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void everyShapeGetsTheSameMark(HandIns.Shape shape) {
        Result result = grade(shape.write(folder, "work"));

        assertThat(result.score()).as("%s", result.reason()).isEqualByComparingTo("8");
        assertThat(result.flags()).isEmpty();
        if (shape.name().startsWith("stale")) {
            assertThat(result.notes())
                    .map(Message::english)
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
        assertThat(result.reason().english()).containsPattern(reason);
    }

    @Test
    void tooManyEntriesAreRefusedBeforeAnyIsUnpacked() {
        assertThat(gradeZip(IntStream.range(0, 50_001)
                                .boxed()
                                .collect(Collectors.toMap(i -> "f" + i, i -> new byte[0])))
                        .reason()
                        .english())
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
        assertThat(Unpacker.forSubmission(folder, Encoding.DETECTED).unzip(Item.of(zip)))
                .extracting(Item::name)
                .containsExactly("张伟/象棋.java");
    }

    @Test
    void aBundledReferenceNeverLoads() {
        Map<String, byte[]> mine = Fixtures.sources(
                "", Fixtures.inHorse("Class.forName(\"" + ReferenceGame.class.getName() + "\"); return false;"));
        String path = ReferenceGame.class.getName().replace('.', '/') + ".class";
        Map<String, byte[]> reference = Map.of(path, Disk.bytes(Bundle.path(path)));
        Map<String, byte[]> classes = Fixtures.classes(mine);

        for (Map<String, byte[]> files : List.of(
                Map.of("fat.jar", Archives.zip(HandIns.with(classes, reference))),
                HandIns.with(mine, Map.of("lib/helper.jar", Archives.zip(reference))),
                HandIns.with(mine, Map.of("data/picture.png", Archives.zip(Map.of("a.zip", Archives.zip(reference))))),
                HandIns.with(classes, reference))) {
            Result result = gradeZip(files);
            assertThat(result.flags()).containsExactly(Grader.BUNDLES_REFERENCE);
            assertThat(result.score()).isEqualByComparingTo("10");
        }
    }

    @Test
    void aProgramThatIsOnlyTheReferenceEarnsNothingAndIsFlagged() {
        String path = ReferenceGame.class.getName().replace('.', '/') + ".class";
        Result result = gradeZip(Map.of("mine.jar", Archives.zip(Map.of(path, Disk.bytes(Bundle.path(path))))));

        assertThat(result.verdict()).isEqualTo(Verdict.NOT_GRADABLE);
        assertThat(result.flags()).containsExactly(Grader.BUNDLES_REFERENCE);
    }

    @Test
    void aTarGzIsUnpackedLikeAZip() throws IOException {
        Path packed = folder.resolve("work.tar.gz");
        try (OutputStream out = new java.util.zip.GZIPOutputStream(Files.newOutputStream(packed))) {
            out.write(Archives.tar(Fixtures.sources("src/", Fixtures.NO_LEG)));
        }
        assertThat(grade(packed).score()).isEqualByComparingTo("8");
    }
}
