package arbiter.game.model;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.adapter.Action;
import arbiter.game.Rule;
import arbiter.games.Games;
import java.util.List;
import org.junit.jupiter.api.Test;

class TransitionTest {
    private static Transition of(String game, String position, String move) {
        return new Transition(
                Moment.first(Games.model(game).orElseThrow()).then(Action.of(Moment.LOAD, position)),
                Action.parse(move));
    }

    private static List<String> deciders(Transition one, String part) {
        return one.deciders(part).stream().map(by -> by.rule().id()).toList();
    }

    @Test
    void aPushOntoTheLastTargetIsDecidedApartInItsBoardAndItsStatus() {
        Transition push = of("sokoban", "#####\n#@$.#\n#####", "move RIGHT");

        assertThat(deciders(push, Moment.BOARD)).containsExactly("step", "push", "on-target");
        assertThat(deciders(push, Moment.STATUS)).containsExactly("solved");
        assertThat(deciders(push, "steps")).containsExactly("counts");
    }

    @Test
    void aRefusalRestsOnTheRulesThatWouldThenAllowTheMove() {
        Transition blocked = of("sokoban", "#######\n#@$$..#\n#######", "move RIGHT");

        assertThat(deciders(blocked, Moment.BOARD)).containsExactly("one-box");
        assertThat(blocked.groundwork()).extracting(Rule::id).contains("one-box", "step", "push");
    }

    @Test
    void chanceIsToldApartOnlyWhereTheMoveDoesSomethingWithoutIt() {
        Transition slide = of("2048", "0 2" + " 0".repeat(14) + " score 0", "slide LEFT ? 0 4");
        Transition reveal = of("dark-chess", "?".repeat(32) + " NONE", "reveal 0 0 ? g");

        assertThat(slide.after().look(Moment.BOARD)).startsWith("2 4 0 0");
        assertThat(slide.chance().orElseThrow().otherwise()).startsWith("2 0 0 0");
        assertThat(reveal.chance()).isEmpty();
    }
}
