package arbiter.assignment.trials;

import static arbiter.testing.Boards.JUNGLE;
import static arbiter.testing.Boards.rule;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.assignment.Reference;
import arbiter.assignment.Trial;
import arbiter.assignment.Trials;
import arbiter.game.Rule;
import arbiter.game.mistakes.KnownGame;
import arbiter.game.rulebook.CommonRules;
import arbiter.game.rulebook.Point;
import arbiter.games.Games;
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

    @Test
    void aStudentsBoardWithNoEmptySquareStillGivesCases() {
        KnownGame chess = Games.known("chess").orElseThrow();
        String opening = chess.rules().opening().letters();
        String full = opening.substring(0, 16)
                + opening.substring(8, 16).repeat(2)
                + opening.substring(48, 56).repeat(2)
                + opening.substring(48);
        Trials trials = RuledTrials.of(new Reference.Ruled(chess), List.of()).orElseThrow();

        assertThat(trials.from(full, false).orElseThrow().played(CommonRules.TURN_PASSES))
                .isNotEmpty();
        assertThat(trials.from("?".repeat(64), false)).isEmpty();
    }
}
