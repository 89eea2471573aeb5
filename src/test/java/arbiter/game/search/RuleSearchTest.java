package arbiter.game.search;

import static arbiter.testing.Boards.DRAUGHTS;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.assignment.Assignment;
import arbiter.assignment.yaml.Rubrics;
import arbiter.game.Rule;
import arbiter.game.rulebook.Rulebook;
import arbiter.games.Games;
import arbiter.testing.Slow;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RuleSearchTest {
    private static final List<Situation> FOUND = search(7).loaded(List.of());

    private static RuleSearch search(long seed) {
        return new RuleSearch(new Rulebook(DRAUGHTS), seed);
    }

    private static List<String> described(List<Situation> situations) {
        return situations.stream()
                .map(one -> one.scene().start() + " " + one.scene().moves() + " " + one.moves())
                .toList();
    }

    static List<String> games() {
        return Games.NAMES;
    }

    @Test
    void theSameSeedGivesTheSameSituations() {
        assertThat(described(search(7).loaded(List.of()))).isNotEmpty().isEqualTo(described(FOUND));
    }

    @Test
    void aSecondSearchFindsOtherSituations() {
        assertThat(described(search(8).loaded(FOUND))).isNotEmpty().doesNotContainAnyElementsOf(described(FOUND));
    }

    @ParameterizedTest
    @ValueSource(strings = {"jungle", "draughts"})
    void everyNamedRuleHasAVisibleAndAHiddenCase(String game) {
        Assignment assignment = Rubrics.load(Rubrics.builtInRubric(game));
        List<Rule> rules = assignment.reference().known().orElseThrow().namedRules();
        List<String> missing = new ArrayList<>();
        for (Rule rule : rules) {
            for (boolean hidden : List.of(false, true)) {
                if (assignment.cases().stream().noneMatch(one -> one.isFor(rule) && one.hidden() == hidden)) {
                    missing.add(game + " " + rule + (hidden ? " hidden" : " visible"));
                }
            }
        }

        assertThat(rules).isNotEmpty();
        assertThat(missing).isEmpty();
    }

    @Slow
    @ParameterizedTest
    @MethodSource("games")
    void soHasEveryNamedRuleOfEveryBuiltInGame(String game) {
        everyNamedRuleHasAVisibleAndAHiddenCase(game);
    }
}
