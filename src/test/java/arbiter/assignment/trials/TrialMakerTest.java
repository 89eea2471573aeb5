package arbiter.assignment.trials;

import static arbiter.testing.Boards.JUNGLE;
import static arbiter.testing.Boards.loading;
import static arbiter.testing.Boards.move;
import static arbiter.testing.Boards.moving;
import static arbiter.testing.Boards.opening;
import static arbiter.testing.Boards.script;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import arbiter.api.Status;
import arbiter.assignment.Expectation;
import arbiter.assignment.Script;
import arbiter.assignment.Trial;
import arbiter.game.rulebook.CommonRules;
import arbiter.game.rulebook.Point;
import arbiter.game.rulebook.Rulebook;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TrialMakerTest {
    private static List<Trial> trials(Script script) {
        return TrialMaker.of(new Rulebook(JUNGLE), script, any -> false);
    }

    private static List<Trial.Step> steps(Call... calls) {
        return trials(script(calls)).get(0).steps();
    }

    private static Trial.Step stepOf(Call wanted, Call... calls) {
        return steps(calls).stream()
                .filter(step -> step.call().equals(wanted))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void theBoardAndStatusAreLookedAtBeforeEachCallThatBuildsOnThem() {
        List<Trial.Step> steps = steps(moving("c3d3"), moving("c7d7"));

        assertThat(steps)
                .extracting(Trial.Step::call)
                .containsExactly(
                        Call.START,
                        Call.BOARD,
                        Call.STATUS,
                        moving("c3d3"),
                        Call.BOARD,
                        Call.STATUS,
                        moving("c7d7"),
                        Call.BOARD);
        assertThat(steps).extracting(Trial.Step::origin).containsExactly(0, 1, -1, 2, 3, -1, 4, 5);
        assertThat(steps.get(5).points())
                .extracting(Point::rule)
                .containsExactly(CommonRules.GOES_ON, CommonRules.TURN_PASSES);
    }

    @Test
    void eachGameOfAScriptIsATrial() {
        Script one = script(moving("c3d3"));

        assertThat(trials(one.with(Stream.concat(one.steps().stream(), one.steps().stream())
                        .toList())))
                .extracting(trial -> trial.steps().get(0).origin())
                .containsExactly(0, 4);
    }

    @Test
    void aScriptThatExpectsAWolfToSwimHasNoTrial() {
        Script honest = script(moving("c3c4"));
        Script.Step swims = new Script.Step(moving("c3c4"), Expectation.ACCEPTED, "");

        assertThat(trials(honest)).hasSize(1);
        assertThat(trials(honest.with(List.of(honest.steps().get(0), swims)))).isEmpty();
    }

    @Test
    void aStepCanBeReachedByLoadingUnlessALaterUndoNeedsTheMovesBeforeIt() {
        Call second = moving("c7d7");
        Trial.Restart restart = stepOf(second, moving("c3d3"), second).restart();

        assertThat(restart.status()).isEqualTo(Status.BLACK_TURN);
        assertThat(restart.routes().get(Trial.Way.LOAD))
                .containsExactly(loading(opening(JUNGLE).then(move("c3d3"))));
        assertThat(stepOf(second, moving("c3d3"), second, Call.UNDO, Call.UNDO).restart())
                .isNull();
    }

    @Test
    void aMoveFilesTwinMakesItsMovesOneByOne() {
        Call play = new Call.Play("c3c4\nwolf\nc3d3\n");

        assertThat(stepOf(play, play).twin().asked())
                .filteredOn(step -> !step.call().op().looks())
                .extracting(Script.Step::call, step -> step.expected().metBy(Reply.DONE))
                .containsExactly(tuple(moving("c3c4"), false), tuple(moving("c3d3"), true));
    }
}
