package arbiter;

import static arbiter.testing.SecondRelease.STORED;
import static java.util.stream.Collectors.partitioningBy;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.api.Move;
import arbiter.assignment.Assignment;
import arbiter.assignment.yaml.Rubrics;
import arbiter.cli.Main;
import arbiter.game.Rules;
import arbiter.grading.score.Outcome;
import arbiter.grading.score.Result;
import arbiter.grading.score.ResultFile;
import arbiter.io.Disk;
import arbiter.io.Fingerprint;
import arbiter.io.Language;
import arbiter.io.Text;
import arbiter.testing.Fixtures;
import arbiter.testing.Run;
import arbiter.testing.SecondRelease;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.yaml.snakeyaml.Yaml;

/** What the second release stored, as it wrote it. */
class SecondReleaseTest {
    @TempDir
    Path folder;

    private static List<String> found(String regex, String text) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    /** The ids and points are read without Arbiter's reader, which is what is tested. */
    private static void keepsWhatIsWritten(Path rubric, String game) {
        Assignment assignment = Rubrics.load(rubric);
        JsonNode written = new ObjectMapper().valueToTree(new Yaml().load(Text.read(rubric)));

        assertThat(assignment.disagreements()).isEmpty();
        for (JsonNode task : written.get("tasks")) {
            for (JsonNode leaf : task.has("parts") ? task.get("parts") : List.of(task)) {
                assertThat(assignment
                                .leaves()
                                .filter(one -> one.id().equals(leaf.get("id").asText())))
                        .singleElement()
                        .satisfies(loaded -> {
                            assertThat(loaded.points())
                                    .isEqualByComparingTo(leaf.get("points").asText());
                            if (leaf.has("requirements")) {
                                assertThat(loaded.requirements())
                                        .map(one -> one.id() + " " + Text.number(one.points()))
                                        .isEqualTo(leaf.get("requirements")
                                                .valueStream()
                                                .map(one -> one.get("id").asText() + " " + one.get("points"))
                                                .toList());
                            }
                        });
            }
        }
        assertThat(Fixtures.findings(assignment, SecondRelease.program(game)))
                .isNotEmpty()
                .filteredOn(finding -> finding.outcome() != Outcome.PASSED)
                .map(finding -> finding.result().id())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"xiangqi, xiangqi", "chess, chess", "othello, othello", "jungle, jungle", "new-game, three-in-a-row"})
    void aRubricFromInitKeepsItsPointsAndPassesACorrectProgram(String name, String game) {
        keepsWhatIsWritten(SecondRelease.unpack("init.zip", folder).resolve(name + "/rubric.yaml"), game);
    }

    @Test
    void aDerivedTaskKeepsItsWrittenRequirements() {
        keepsWhatIsWritten(STORED.resolve("jungle-animals/rubric.yaml"), "jungle");
    }

    static Stream<String> seededRubrics() {
        return Disk.files(STORED.resolve("seeded")).keySet().stream().filter(name -> name.endsWith(".yaml"));
    }

    private static Map<Boolean, List<String>> byWhetherDerived(Stream<String> cases) {
        return cases.collect(partitioningBy(line -> line.matches(".*-(derived|secret)-.*")));
    }

    @ParameterizedTest
    @MethodSource("seededRubrics")
    void aSeedKeepsItsCases(String name) {
        Path seeded = STORED.resolve("seeded");
        var stored = byWhetherDerived(
                Text.read(seeded.resolve(name.replace(".yaml", ".txt"))).lines());
        var now = byWhetherDerived(Rubrics.load(seeded.resolve(name)).cases().stream()
                .map(one -> one.id() + " "
                        + new Fingerprint()
                                .add(one.procedure().fingerprint())
                                .finish()
                                .substring(0, 12)));

        assertThat(now.get(false)).as("the cases of recipes").containsExactlyElementsOf(stored.get(false));
        assertThat(now.get(true)).as("the cases of house rules").containsExactlyElementsOf(stored.get(true));
    }

    @ParameterizedTest
    @CsvSource({"ann, 17.5", "bo, 10.5", "cy, 2.5"})
    void aResultOpensWhole(String student, String score) throws IOException {
        Path stored = SecondRelease.unpack("marked.zip", folder).resolve("results/results/" + student + ".json");
        Result result = ResultFile.read(stored);
        ResultFile.write(folder.resolve("again.json"), result);

        assertThat(result.score()).isEqualByComparingTo(score);
        holds(Fixtures.json(folder.resolve("again.json")), Fixtures.json(stored), "");
    }

    /**
     * Fields may be added. A diagnosis is put into Chinese afresh, in the present wording. A message that the catalogue
     * has lost keeps its words, and has no use for its keys.
     */
    private static void holds(JsonNode now, JsonNode stored, String place) {
        if (stored.isObject()) {
            stored.propertyStream()
                    .filter(field -> !field.getKey().equals("text_zh"))
                    .filter(field -> !place.equals("/messages")
                            || field.getValue().findValuesAsText("key").stream().allMatch(Language::hasMessage))
                    .forEach(field -> holds(now.path(field.getKey()), field.getValue(), place + "/" + field.getKey()));
        } else if (stored.isArray()) {
            assertThat(now).as(place).hasSameSizeAs(stored);
            for (int i = 0; i < stored.size(); i++) {
                holds(now.get(i), stored.get(i), place + "/" + i);
            }
        } else {
            assertThat(now).as(place).isEqualTo(stored);
        }
    }

    @Test
    void aResultsFolderIsGradedIntoAgainWithItsHandMarks() {
        Path out = SecondRelease.unpack("marked.zip", folder).resolve("results");
        Run.grader("grade", folder.resolve("class"), "--rubric", folder.resolve("assignment"), "--out", out)
                .expect(0);
        Path grades = out.resolve("grades.csv");

        assertThat(Disk.files(out.resolve("marking"))).hasSize(7);
        assertThat(Fixtures.column(grades, "gui")).containsEntry("ann", "5").containsEntry("bo", "2.5");
        assertThat(Fixtures.column(grades, "report"))
                .containsEntry("ann", "2.5")
                .containsEntry("cy", "1");
        assertThat(Fixtures.column(grades, "play")).containsEntry("bo", "5");
        assertThat(Fixtures.column(grades, "score"))
                .containsEntry("ann", "17.5")
                .containsEntry("cy", "2.5");
        assertThat(Text.read(grades)).doesNotContain("earlier submission");
        assertThat(Text.read(out.resolve("feedback/ann.html"))).contains("清楚");
        assertThat(Text.read(out.resolve("feedback/bo.html"))).contains("The handout was unclear", "马腿");
    }

    @ParameterizedTest
    @ValueSource(strings = {"connect-four", "fort"})
    void compiledRulesValidateAndGrade(String game) {
        Path rubric = STORED.resolve("own-rules").resolve(game);
        Fixtures.folder(folder.resolve("class/ann"), SecondRelease.sources(game));

        Run.grader("validate", "--rubric", rubric).expect(0);
        Run.grader("grade", folder.resolve("class"), "--rubric", rubric, "--out", folder.resolve("out"))
                .expect(0);
        assertThat(Fixtures.column(folder.resolve("out/grades.csv"), "score")).containsEntry("ann", "100");
    }

    @Test
    void compiledRulesKeepTheirRefusalsAndReasons() {
        Path rubric = STORED.resolve("own-rules/fort");
        Path program = Fixtures.folder(folder.resolve("ann"), SecondRelease.sources("fort"));
        Disk.write(
                program.resolve("MyGame.java"),
                Text.read(program.resolve("MyGame.java")).replace(" || (r == 2 && c == 2)", ""));
        Rules rules = Rubrics.load(rubric).reference().rules().orElseThrow();

        assertThat(rules.reason(rules.opening(), Move.parse("c1c3")).map(Language.EN::say))
                .hasValue("Nothing enters the pond.");
        Run.grader("check", program, "--rubric", rubric, "--failures", folder.resolve("failures"))
                .expect(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"othello", "connect-four"})
    void whatAKitNamesStillExists(String game) throws ClassNotFoundException {
        Path kit = SecondRelease.unpack("kits.zip", folder).resolve(game);
        String tests = Text.read(kit.resolve("src/test/java/CasesTest.java"));
        assertThat(found("import ([\\w.]+);", tests)).containsExactly("arbiter.grading.junit.GradedCases");
        assertThat(Class.forName("arbiter.grading.junit.GradedCases")).hasDeclaredMethods("only");

        String scripts = Stream.of("check", "play", "pack")
                .flatMap(name -> Stream.of(kit.resolve(name), kit.resolve(name + ".cmd")))
                .filter(Files::exists)
                .map(script -> Text.read(script).replace("\\\n", ""))
                .reduce("", String::concat);
        List<String> commands = found("-jar lib.arbiter-check\\.jar +(.*) (\"\\$@\"|%\\*)", scripts);
        List<String> typed = found("`\\./(check[^`]*)`", Text.read(kit.resolve("README.md")));
        assertThat(commands).hasSize(game.equals("othello") ? 6 : 4);
        assertThat(typed).isNotEmpty();
        for (String command : Stream.concat(commands.stream(), typed.stream().map(line -> line + " ."))
                .toList()) {
            String[] words = command.split(" +");
            assertThat(Main.commandLine(words).parseArgs(words).hasSubcommand())
                    .as(command)
                    .isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"othello", "connect-four"})
    void aKitsAssignmentPassesACorrectProgram(String game) throws IOException {
        Path kit = SecondRelease.unpack("kits.zip", folder).resolve(game);
        Files.delete(kit.resolve("src/main/java/MyGame.java"));
        Fixtures.folder(kit.resolve("src/main/java"), SecondRelease.sources(game));

        assertThat(Run.grader(
                                "check",
                                kit,
                                "--own-program",
                                "--rubric",
                                kit.resolve("assignment/rubric.yaml"),
                                "--failures",
                                folder.resolve("failures"))
                        .expect(0)
                        .out())
                .contains("100 / 100");
    }
}
