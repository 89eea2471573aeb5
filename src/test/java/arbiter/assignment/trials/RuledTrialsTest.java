package arbiter.assignment.trials;

import static arbiter.testing.Boards.JUNGLE;
import static arbiter.testing.Boards.rule;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.assignment.Reference;
import arbiter.assignment.Trial;
import arbiter.game.Rule;
import arbiter.game.rulebook.Point;
import arbiter.sandbox.protocol.Call;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class RuledTrialsTest {
    @Test
    void aRuleIsReachedByPlayingWithNoLoad() {
        Rule leap = rule(JUNGLE, "leap");
        List<Trial> trials = RuledTrials.of(new Reference.Ruled(JUNGLE, Optional.empty()), List.of())
                .orElseThrow()
                .played(leap, false);

        assertThat(trials).isNotEmpty().allSatisfy(trial -> {
            assertThat(trial.steps()).noneMatch(step -> step.call().op() == Call.Op.LOAD);
            assertThat(trial.steps())
                    .flatMap(Trial.Step::points)
                    .extracting(Point::rule)
                    .contains(leap);
        });
    }
}
