package arbiter.game.rulebook;

import static arbiter.testing.Boards.JUNGLE;
import static arbiter.testing.Boards.rule;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.game.Rule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class RuleOrderTest {
    private static final Rule STEP = rule(JUNGLE, "step");
    private static final Rule LEAP = rule(JUNGLE, "leap");

    private static void assertOrder(Rule... rules) {
        List<Rule> sorted = new ArrayList<>(List.of(rules));
        Collections.reverse(sorted);
        sorted.sort(new RuleOrder(List.of(STEP, LEAP)));

        assertThat(sorted).containsExactly(rules);
    }

    @Test
    void aGamesRulesKeepTheirOrderBetweenLoadingAndTheMethodsThatBuildOnMoves() {
        assertOrder(
                CommonRules.OPENING,
                CommonRules.LOADS,
                CommonRules.CAPTURES,
                STEP,
                LEAP,
                CommonRules.TURN_PASSES,
                CommonRules.PLAYS_FILE,
                CommonRules.UNDOES);
    }

    @Test
    void unnamedMovesComeBeforeTheNamedRulesAndUnnamedEndingsAfterThemWithTiesById() {
        assertOrder(
                CommonRules.CAPTURES,
                Rule.of("cat", ""),
                Rule.of("dog", ""),
                STEP,
                LEAP,
                Rulebook.DRAW,
                Rulebook.WIN,
                CommonRules.TURN_PASSES);
    }
}
