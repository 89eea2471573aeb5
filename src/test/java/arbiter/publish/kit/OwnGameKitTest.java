package arbiter.publish.kit;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.assignment.Assignment;
import arbiter.assignment.Requirement;
import arbiter.assignment.StarterFiles;
import arbiter.assignment.yaml.Rubrics;
import arbiter.game.Rule;
import arbiter.io.Disk;
import arbiter.io.Language;
import arbiter.io.Message;
import arbiter.io.Text;
import arbiter.play.GameOffer;
import arbiter.testing.Fixtures;
import arbiter.testing.Run;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OwnGameKitTest {
    private static final Path FENCES = Path.of("src/test/resources/passing");

    @TempDir
    Path folder;

    private Assignment fences(String houseRules) {
        Disk.copyTree(FENCES, folder);
        Path rubric = folder.resolve("rubric.yaml");
        Disk.write(rubric, Text.read(rubric) + "house-rules: [" + houseRules + "]\n");
        return Rubrics.load(rubric);
    }

    @Test
    void aNewGameNamesItsRulesAndKeepsTheMarker() {
        Path rubric = NewGame.write("Row", NewGame.Kind.BOARD, folder);
        Assignment assignment = Rubrics.load(rubric);
        assertThat(assignment.reference().known().orElseThrow().namedRules())
                .extracting(Rule::id)
                .containsExactly("placing", "row", "full");
        assertThat(RulesSection.fill(Text.read(folder.resolve("handout/en.md")), assignment, Language.EN))
                .containsSubsequence("**Placing**", "**The end of the game**", "- 3 discs in a row");

        Path source = folder.resolve("rules/Row.java");
        Disk.write(source, Text.read(source).replace("TO_WIN = 3", "TO_WIN = 2"));
        assertThat(NewGame.outdatedHandout(rubric)).isEmpty();
        Disk.write(source, Text.read(source).replace("3, 3", "4, 4"));
        assertThat(NewGame.outdatedHandout(rubric)).isPresent();
    }

    @Test
    void eachRuleIsOfferedAsAHouseRule() {
        assertThat(Run.grader("house-rules", "--rubric", FENCES).expect(0).out())
                .containsPattern("no-apart +This rule does not hold")
                .containsPattern("closed-corner +No disc goes on a1");
    }

    @Test
    void houseRulesAreMarkedUnderPlayAndLeaveTheRules() {
        Assignment assignment = fences("closed-corner, no-apart");
        assertThat(assignment
                        .leaves()
                        .filter(task -> task.id().equals("play"))
                        .flatMap(task -> task.requirements().stream()))
                .extracting(Requirement::id)
                .contains("closed-corner", "no-apart");
        assertThat(HandoutParts.changes(assignment, Language.EN)).contains("on a1", "\\*enemy\\*");
        assertThat(RulesSection.fill("<!-- rules -->\n", assignment, Language.EN))
                .contains("A move puts")
                .doesNotContain("enemy");
        assertThat(GameOffer.of(assignment).help())
                .extracting(Message::english)
                .contains(
                        "The board is 4 by 4.",
                        "A move puts a disc on an empty square.",
                        "This term, instead: No disc goes on a1.");
    }

    @Test
    void theStartersWindowHasAPassButtonOnlyInAGameWithAPass() {
        Map<String, byte[]> files = StarterFiles.of(Rubrics.load(FENCES));
        assertThat(new String(files.get(StarterFiles.WINDOW), StandardCharsets.UTF_8))
                .contains("make(Move.PASS)");
        assertThat(Fixtures.classes(files)).isNotEmpty();
        files = StarterFiles.of(Fixtures.XIANGQI);
        assertThat(new String(files.get(StarterFiles.WINDOW), StandardCharsets.UTF_8))
                .doesNotContain("PASS");
        assertThat(Fixtures.classes(files)).isNotEmpty();
    }
}
