package arbiter.publish.kit;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.assignment.Assignment;
import arbiter.assignment.yaml.Rubrics;
import arbiter.game.Rule;
import arbiter.io.Language;
import arbiter.io.Text;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class RulesSectionTest {
    @ParameterizedTest
    @MethodSource("arbiter.assignment.BuiltInAssignmentsTest#names")
    void aBuiltInHandoutStatesEachRuleInEachLanguage(String name) {
        Assignment assignment = Rubrics.load(Rubrics.builtInRubric(name));
        assignment.reference().known().ifPresent(game -> {
            for (Language language : Language.all()) {
                Path file = assignment.home().resolve("handout/" + language.code() + ".md");
                String page = RulesSection.fill(
                        new String(HandoutParts.page(file, assignment), StandardCharsets.UTF_8), assignment, language);
                assertThat(page).doesNotContain("<!--").contains("## " + language.say("handout.rules") + "\n\n**");
                for (Rule rule : game.namedRules()) {
                    assertThat(page).contains("- " + language.title(rule.sentence()) + "\n");
                }
                if (!language.equals(Language.EN)) {
                    assertThat(page + PointsTable.of(assignment, language))
                            .doesNotContainPattern("[a-z]{3,} [a-z]{2,}");
                }
            }
        });
    }

    @ParameterizedTest
    @CsvSource({"jungle, true, true", "draughts, false, true", "othello, false, false"})
    void aHandoutListsOnlyTheMachinesLevelsThatAreMarked(String name, boolean greedy, boolean search) {
        String section = HandoutParts.strength(Rubrics.load(Rubrics.builtInRubric(name)), Language.EN);

        assertThat(section.contains("\n- It takes a piece that is free")).isEqualTo(greedy);
        assertThat(section.contains("\n- It stops a threat")).isEqualTo(search);
    }

    @Test
    void anInstructorsRulesStandUnderTheirRequirementsAsText() {
        Assignment assignment = Rubrics.load(Path.of("src/test/resources/passing"));
        String page = Text.read(assignment.home().resolve("handout/en.md"));
        assertThat(RulesSection.fill(page, assignment, Language.EN))
                .containsSubsequence(
                        "## Rules\n\n**Placing**\n\n- A move puts",
                        "- No disc goes \\<beside> an \\*enemy\\*",
                        "**Passing**",
                        "**The end of the game**",
                        "`Move.PASS`")
                .doesNotContain("a1");
        assertThat(RulesSection.fill("# Own words\n", assignment, Language.EN)).isEqualTo("# Own words\n");
    }

    @ParameterizedTest
    @CsvSource({
        "LEAVES_CHECK, LEAVES_CHECK",
        "_a_ & b, \\_a\\_ & b",
        "&lt; [a](b), \\&lt; \\[a](b)",
        "1. a, 1\\. a",
        "- a | b, \\- a \\| b"
    })
    void markupStaysText(String written, String escaped) {
        assertThat(Markdown.text(written)).isEqualTo(escaped);
    }
}
