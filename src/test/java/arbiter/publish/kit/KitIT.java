package arbiter.publish.kit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import arbiter.assignment.yaml.Rubrics;
import arbiter.io.Archives;
import arbiter.io.Disk;
import arbiter.io.Text;
import arbiter.publish.demo.ExampleClass;
import arbiter.submission.intake.ClassPath;
import arbiter.testing.Fixtures;
import arbiter.testing.Habits;
import arbiter.testing.HandIns;
import arbiter.testing.Run;
import arbiter.testing.Slow;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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

    /** The packages under {@code games} of which the kit's jar holds a class. */
    private static List<String> games(Path kit) {
        Path jar = kit.resolve("lib/arbiter-check.jar");
        assertThat(jar.toFile().length()).isLessThan(4_000_000);
        return ClassPath.files(jar, name -> name.matches("arbiter/games/.+/.+")).keySet().stream()
                .map(name -> name.split("/")[2])
                .distinct()
                .toList();
    }

    private static Run play(Path kit, String move, String options) {
        return Run.process(kit, List.of("sh", "-c", "echo " + move + " | ./play --console --lang en " + options));
    }

    private void pack(Path kit) {
        Run.process(folder, List.of(kit.resolve("pack").toString())).expect(0);
        assertThat(kit.resolve("handin.zip")).isNotEmptyFile();
    }

    @ParameterizedTest
    @CsvSource({"glinski, chess, f5f6", "othello, othello, d3"})
    void aKitCarriesOnlyItsOwnGame(String game, String subpackage, String move) throws IOException {
        Path kit = kit("--assignment", game);
        assertThat(games(kit)).containsExactly(subpackage);

        Files.delete(kit.resolve("src/main/java/MyGame.java"));
        new ExampleClass(game)
                .edited(List.of())
                .forEach((name, text) -> Disk.write(kit.resolve("src/main/java").resolve(name), text));
        assertThat(check(kit).expect(0).out()).contains("100 / 100");
        assertThat(play(kit, move, "").expect(0).out()).contains("Black", "White");
        assertThat(play(kit, move, "--game xiangqi").expect(2).err()).contains("There is no game 'xiangqi'");
        pack(kit);
    }

    @Test
    void aFirstCheckLeavesTheWorkersArchiveForTheNext() {
        Path cache = folder.resolve("cache");

        Run.process(
                        folder,
                        Map.of("XDG_CACHE_HOME", cache.toString()),
                        Run.jar("check", kit(), "--case", "file-second"))
                .expect(1);

        assertThat(Disk.files(cache).keySet()).anyMatch(name -> name.endsWith("worker.jsa"));
    }

    @Test
    void aPuzzlesKitChecksPlaysAndPacksThroughItsAdapter() throws IOException {
        Path kit = kit("--assignment", "sokoban");
        assertThat(games(kit)).containsExactly("sokoban");
        assertThat(check(kit).expect(1).out()).contains("Your newGame() is not written yet");

        Files.delete(kit.resolve("src/main/java/MyGame.java"));
        new ExampleClass("sokoban")
                .edited(List.of())
                .forEach((name, text) -> Disk.write(kit.resolve("src/main/java").resolve(name), text));
        assertThat(check(kit).expect(0).out()).contains("80 / ");
        assertThat(play(kit, "down", "").expect(0).out()).contains("Steps: 1").doesNotContain("differs");
        pack(kit);
        assertThat(Fixtures.grade(Rubrics.load(Rubrics.builtInRubric("sokoban")), kit.resolve("handin.zip"))
                        .failures())
                .isEmpty();
    }

    @Test
    void anUpdateMendsACaseAndLeavesTheStudentsFiles() {
        Path rubric = Fixtures.smallRubric(folder.resolve("rubric"), "");
        Path kit = kit("--rubric", rubric);
        String version = check(kit, "--version").expect(0).out().strip();
        assertThat(version).matches("Arbiter \\S+, cases \\p{XDigit}{8}");
        assertThat(Text.read(kit.resolve("README.md"))).contains(version, "START.md");

        Path cases = rubric.resolveSibling("others.yaml");
        Disk.write(cases, Text.read(cases).replace("id: soldier", "id: mended"));
        Path update = folder.resolve("update.zip");
        Run.process(folder, Run.jar("kit", "--rubric", rubric, "--update", "--out", update))
                .expect(0);
        Map<String, byte[]> files = ClassPath.files(update, name -> true);
        assertThat(files)
                .containsKey("lib/arbiter-check.jar")
                .doesNotContainKeys("src/main/java/MyGame.java", "src/main/java/MyWindow.java", "pom.xml");

        Fixtures.folder(kit, files);
        assertThat(check(kit, "--version").out()).doesNotContain(version);
        assertThat(check(kit, "--case", "mended").expect(1).out()).contains("is not written yet");
    }

    @Test
    void aKitForPlainClassesCarriesNoGame() {
        assertThat(games(kit("--assignment", "chess-pieces"))).isEmpty();
    }

    @Test
    @Slow
    void rulesThatAreBuiltOnABuiltInGameStillFindIt() {
        Disk.write(folder.resolve("own/rubric.yaml"), "rules: rules\ntasks: [{id: init, points: 1, derive: opening}]");
        Disk.write(
                folder.resolve("own/rules/ConnectFour.java"),
                Text.read(Path.of("examples/connect-four/rules/ConnectFour.java"))
                        .replace("Board.squares(7, 6)", "arbiter.games.Games.named(\"othello\").get().board()"));

        assertThat(check(kit("--rubric", folder.resolve("own"), "--with-reference"))
                        .expect(1)
                        .out())
                .contains("is not written yet");
    }

    @Test
    void aHorseWithoutItsLegIsNamedFirstAndMendingItGivesFullMarks() throws IOException {
        Path kit = kit();
        assertThat(check(kit).expect(1).out()).contains("is not written yet", "Score: 0 / 100");

        Files.delete(kit.resolve("src/main/java/MyGame.java"));
        Fixtures.folder(kit, Fixtures.sources("src/main/java/", Fixtures.NO_LEG));
        assertThat(check(kit, "--json", "r.json").expect(1).out())
                .contains(
                        "\n1. This rule is broken: \"Any piece on the first point of its move (its leg) blocks the horse.")
                .doesNotContain("\n2. ");
        assertThat(Fixtures.json(kit.resolve("r.json"))
                        .at("/diagnoses/0/example/evidence/before")
                        .asText()
                        .replace(".", ""))
                .hasSizeBetween(3, 4);
        assertThat(check(kit, "--cases", "smallest-failures", "--lang", "zh")
                        .expect(1)
                        .out())
                .contains("马腿");
        if (Run.installed("mvn")) {
            assertThat(Run.process(kit, List.of("mvn", "-B", "test", "-Dcase=horse-leg-red"))
                            .expect(1)
                            .out())
                    .contains("Tests run: 1, Failures: 1", "should be refused");
        }

        Fixtures.folder(kit, Fixtures.sources("src/main/java/"));
        assertThat(check(kit).expect(0).out()).contains("Score: 72 / 100");
        assertThat(games(kit)).containsExactly("xiangqi");
        assertThat(check(kit, "--help").expect(0).out()).contains("--watch");
        check(kit, "--case", "horse-leg-red", "--junit-xml", "xml").expect(0);
        assertThat(Text.read(kit.resolve("xml/TEST-arbiter.xml"))).contains("tests=\"1\"");
        assertThat(Run.process(kit, List.of("sh", "-c", "echo b1c3 | ./play --console"))
                        .expect(0)
                        .out())
                .contains("Black");
        assertThat(Text.read(kit.resolve("handout/zh.md"))).contains("| 行棋 | 马 | 3 |");
        Run.process(folder, List.of(kit.resolve("pack").toString())).expect(0);
        assertThat(ClassPath.files(kit.resolve("handin.zip"), name -> name.endsWith(".java") || name.endsWith(".jar")))
                .containsOnlyKeys(HandIns.with(
                                Fixtures.sources("src/main/java/"), HandIns.text("src/main/java/MyWindow.java", ""))
                        .keySet());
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
    @Slow
    void anInstructorsOwnGameGetsAKitWithoutItsSourceOrHiddenTests() {
        Path kit = kit("--rubric", Path.of("examples/hexapawn").toAbsolutePath());
        assertThat(Disk.files(kit).keySet()).noneMatch(name -> name.matches(".*(Hexapawn|Blockade).*"));
        assertThat(games(kit)).isEmpty();

        Disk.write(
                kit.resolve("src/main/java/MyGame.java"),
                Text.read(Path.of("examples/hexapawn/reference/Hexapawn.java")).replace("Hexapawn", "MyGame"));
        assertThat(check(kit).expect(0).out()).contains("Score: 10 / 10");
        check(kit, "--junit-xml", "xml").expect(0);
        assertThat(kit.resolve("xml/TEST-arbiter.xml")).isNotEmptyFile();
        Path rubric = Path.of("examples/hexapawn");
        assertThat(Run.grader("check", kit, "--all", "--rubric", rubric)
                        .expect(0)
                        .out())
                .doesNotContain("Flagged");

        Path mine = kit.resolve("src/main/java/MyGame.java");
        Disk.write(mine, Text.read(mine).replaceFirst("(return [^;]*);", "$1"));
        assertThat(Run.grader("check", kit, "--all", "--rubric", rubric)
                        .expect(1)
                        .out())
                .contains("could not be graded", "';' expected");
    }

    @Test
    @Slow
    void aKitRunsTestsWithParameters() {
        Path course = folder.resolve("course");
        Disk.files(Path.of("examples/hexapawn"))
                .forEach((name, file) -> Disk.write(course.resolve(name), Text.read(file)));
        Disk.write(course.resolve("tests/StepTest.java"), """
                class StepTest {
                    @org.junit.jupiter.params.ParameterizedTest
                    @org.junit.jupiter.params.provider.CsvSource({"a1a2", "b1b2"})
                    void steps(String move, arbiter.api.Game game) throws Exception {
                        game.newGame();
                        game.move(arbiter.api.Move.parse(move));
                    }
                }
                """);
        Path kit = kit("--rubric", course);
        Disk.write(
                kit.resolve("src/main/java/MyGame.java"),
                Text.read(course.resolve("reference/Hexapawn.java")).replace("Hexapawn", "MyGame"));

        assertThat(kit.resolve("assignment/tests/endings/tests/StepTest.java")).exists();
        assertThat(check(kit).expect(0).out()).contains("Score: 10 / 10");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    @Slow
    void aKitForAnInstructorsRulesChecksWithAndWithoutThem(boolean withReference) throws IOException {
        Path game = Path.of("examples/connect-four").toAbsolutePath();
        Path kit = kit("--rubric", game, "--with-reference=" + withReference);
        Path mine = kit.resolve("src/main/java/MyGame.java");
        String right = Text.read(game.resolve("student/MyConnectFour.java")).replace("MyConnectFour", "MyGame");

        assertThat(games(kit)).isEmpty();
        Disk.write(mine, right);
        assertThat(check(kit).expect(0).out()).contains("100 / 100");
        if (withReference) {
            assertThat(play(kit, "d1", "").expect(0).out()).contains("White");
        }
        pack(kit);
        if (Run.installed("mvn")) {
            Run.process(kit, List.of("mvn", "-B", "test")).expect(0);
        }
        Disk.write(mine, right.replace("row > 0 &&", "row > 1 &&"));
        assertThat(check(kit, "--lang", "en").expect(1).out())
                .contains("A disc goes only on the lowest empty square of a file.", "accepts what it should refuse");
    }

    @Test
    @Slow
    void theRubricsLibrariesAndStandInsServeTheScriptAndTheIde() throws IOException {
        Fixtures.file(
                folder.resolve("rubric/lib/course.jar"),
                Archives.zip(Fixtures.classes(HandIns.text(
                        "Help.java", "package course; public class Help { public static void go() {} }"))));
        Path kit = kit("--rubric", Fixtures.smallRubric(folder.resolve("rubric"), "libraries: lib\njava: 17\n"));
        Files.delete(kit.resolve("src/main/java/MyGame.java"));
        Fixtures.folder(
                kit,
                HandIns.with(
                        HandIns.text("data/a.txt", "a"),
                        Fixtures.sources(
                                "src/main/java/",
                                Habits.atStart(
                                        "course.Help.go(); new javax.swing.JFrame().setVisible(true); new java.io.FileReader(\"data\\\\A.txt\").close();"))));

        assertThat(check(kit).expect(0).out()).contains("Score: 10 / 15", "builds a window");
        assumeTrue(Run.installed("mvn"));
        assertThat(Run.process(kit, List.of("mvn", "-B", "test")).expect(0).out())
                .contains("Tests run: 3, Failures: 0");
    }

    @Test
    @Slow
    void theTestClassesOfEarlierKitsStillRun() throws IOException {
        assumeTrue(Run.installed("mvn"));
        Path kit = kit("--rubric", Fixtures.smallRubric(folder.resolve("rubric"), ""));
        Files.delete(kit.resolve("src/main/java/MyGame.java"));
        Fixtures.folder(kit, Fixtures.sources("src/main/java/"));
        Disk.write(
                kit.resolve("src/test/java/CasesTest.java"),
                "class CasesTest { @org.junit.jupiter.api.TestFactory Object cases() throws Exception {"
                        + " return arbiter.kit.KitTests.tree(\"\", getClass().getClassLoader()); } }");

        assertThat(Run.process(kit, List.of("mvn", "-B", "test")).expect(0).out())
                .contains("Tests run: 3, Failures: 0");

        Disk.write(
                kit.resolve("src/test/java/CasesTest.java"),
                "@arbiter.grading.junit.GradedCases(only = \"\") class CasesTest {}");
        assertThat(Run.process(kit, List.of("mvn", "-B", "test", "-Dcase=soldier"))
                        .expect(0)
                        .out())
                .contains("Tests run: 1, Failures: 0");
    }
}
