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

    @Test
    void aSidesOnlyMoveIsDecidedByItsRuleThoughTheGameWouldBeOverWithoutIt() {
        Transition only = of("dark-chess", "Hh......h......." + ".".repeat(16) + " BLACK", "move 0 0 0 1");

        assertThat(deciders(only, Moment.BOARD)).containsExactly("take", "equal");
    }

    @Test
    void theTurnAfterARefusalIsNotTheRuleForAMoveThatIsMade() {
        String position = "h......." + ".".repeat(23) + "H RED";

        assertThat(deciders(of("dark-chess", position, "move 0 0 0 1"), Moment.TURN))
                .containsExactly("turn-passes");
        assertThat(deciders(of("dark-chess", position, "move 0 0 0 2"), Moment.TURN))
                .containsExactly("refusal-changes-nothing");
    }

    @Test
    void theCasesOfAStepHoldNoMoveThatOtherRulesRefuse() {
        Model<?> model = Games.model("dark-chess").orElseThrow();

        assertThat(ModelSearch.loaded(model, 1).get("step")).isNotEmpty().allSatisfy(game -> {
            Moment<?> now = Moment.first(model);
            for (Action call : game) {
                boolean looks = call.name().equals(Moment.BOARD) || now.facts().contains(call.name());
                now = looks ? now : now.then(call);
            }
            assertThat(now.accepted()).as("%s", game).isTrue();
        });
    }
}
