package arbiter.kit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.support.Disk;
import arbiter.support.Text;
import arbiter.testing.Fixtures;
import arbiter.testing.Run;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The kit, used as a new student would use it. */
class KitIT {
    @TempDir
    Path folder;

    private Path kit(Object... options) {
        Path kit = folder.resolve("my kit");
        Run.process(
                        Path.of("."),
                        Run.jar(Stream.concat(Stream.of("kit", "--out", kit), Stream.of(options))
                                .toArray()))
                .expect(0);
        return kit;
    }

    private Run check(Path kit, String... options) {
        return Run.process(
                folder,
                Stream.concat(Stream.of(kit.resolve("check").toString()), Stream.of(options))
                        .toList());
    }

    @Test
    void aHorseWithoutItsLegIsNamedFirstAndMendingItGivesFullMarks() throws IOException {
        Path kit = kit();
        assertThat(check(kit).expect(1).out()).contains("is not written yet", "Score: 0 / 100");

        Files.delete(kit.resolve("src/main/java/MyGame.java"));
        Fixtures.folder(kit, Fixtures.sources("src/main/java/", Fixtures.NO_LEG));
        assertThat(check(kit, "--json", "r.json").expect(1).out())
                .contains("\n1. Your horse jumps over a piece beside it.")
                .doesNotContain("\n2. ");
        assertThat(Fixtures.json(kit.resolve("r.json"))
                        .at("/diagnoses/0/example/evidence/before")
                        .asText()
                        .replace(".", ""))
                .hasSizeBetween(3, 4);
        assertThat(check(kit, "--cases", "smallest-failures", "--lang", "zh")
                        .expect(1)
                        .out())
                .contains("你的马");
        if (Run.installed("mvn")) {
            assertThat(Run.process(kit, List.of("mvn", "-B", "test", "-Dcase=horse-leg-red"))
                            .expect(1)
                            .out())
                    .contains("Tests run: 1, Failures: 1", "should be refused");
        }

        Fixtures.folder(kit, Fixtures.sources("src/main/java/"));
        assertThat(check(kit).expect(0).out()).contains("Score: 72 / 100");
        assertThat(Run.grader("check", kit, "--all").expect(0).out())
                .contains("Score: 72 / 100")
                .doesNotContain("Flagged");
    }

    @Test
    void nothingHiddenIsInTheKitOrItsJar() throws IOException {
        Path kit = kit();
        StringBuilder everything = new StringBuilder();
        try (FileSystem jar = FileSystems.newFileSystem(kit.resolve("lib/arbiter-check.jar"))) {
            for (Path root : List.of(kit, jar.getPath("/"))) {
                Disk.files(root)
                        .forEach((name, file) ->
                                everything.append(name).append('\n').append(new String(Disk.bytes(file), ISO_8859_1)));
            }
        }
        Set<String> ids = Pattern.compile("id: ([\\w-]+)")
                .matcher(everything)
                .results()
                .map(id -> id.group(1))
                .collect(Collectors.toSet());

        assertThat(Fixtures.XIANGQI.cases()).allMatch(one -> ids.contains(one.id()) != one.hidden());
        assertThat(Stream.of("published-example", "class ReferenceGame", "class MyXiangqi")
                        .filter(secret -> everything.indexOf(secret) >= 0))
                .isEmpty();
    }

    @Test
    void anInstructorsOwnGameGetsAKitWithoutItsSourceOrHiddenTests() {
        Path kit = kit("--rubric", Path.of("examples/hexapawn").toAbsolutePath());
        assertThat(Disk.files(kit).keySet()).noneMatch(name -> name.matches(".*(Hexapawn|Blockade).*"));

        Disk.write(
                kit.resolve("src/main/java/MyGame.java"),
                Text.read(Path.of("examples/hexapawn/reference/Hexapawn.java")).replace("Hexapawn", "MyGame"));
        assertThat(check(kit).expect(0).out()).contains("Score: 10 / 10");
    }
}
