package arbiter.grading.ledger;

import static arbiter.grading.ledger.Riverside.CORRECT;
import static arbiter.grading.ledger.Riverside.LEAP;
import static arbiter.grading.ledger.Riverside.LEAP_BLOCKED;
import static arbiter.grading.ledger.Riverside.LEAP_TAKES;
import static arbiter.grading.ledger.Riverside.STEP;
import static arbiter.grading.ledger.Riverside.SWIM_THEN_LEAP;
import static arbiter.grading.ledger.Riverside.TARGETS;
import static arbiter.grading.ledger.Riverside.attribution;
import static arbiter.grading.ledger.Riverside.firstWrong;
import static arbiter.grading.ledger.Riverside.inquiry;
import static arbiter.grading.ledger.Riverside.lacking;
import static arbiter.testing.Boards.JUNGLE;
import static arbiter.testing.Boards.rule;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.api.Game;
import arbiter.api.InvalidBoardException;
import arbiter.game.ReferenceGame;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AttributionTest {
    private static List<String> faults(Supplier<Game> program) {
        return attribution(inquiry(program, STEP, LEAP, LEAP_TAKES, LEAP_BLOCKED, SWIM_THEN_LEAP, TARGETS))
                .faults()
                .stream()
                .map(fault -> fault.rule().id())
                .toList();
    }

    @Test
    void aCorrectProgramHasNoFault() {
        assertThat(faults(CORRECT)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"step", "rat-swims", "leap", "leap-takes", "leap-blocked"})
    void aMissingRuleIsOneFaultHoweverManyCasesItSpoils(String rule) {
        assertThat(faults(lacking(rule))).containsExactly(rule);
    }

    @Test
    void twoMissingRulesAreTwoFaultsInTheOrderOfTheRules() {
        assertThat(faults(() -> new ReferenceGame(JUNGLE.rules()) {
                    @Override
                    public void load(String boardFile) throws InvalidBoardException {
                        super.load(boardFile);
                        start(position().switching(rule(JUNGLE, "leap-blocked")).switching(rule(JUNGLE, "rat-swims")));
                    }
                }))
                .containsExactly("rat-swims", "leap-blocked");
    }

    @Test
    void aFailureThatAnEarlierFaultWouldCauseIsBlamedOnItButIsNotItsEvidence() {
        Inquiry inquiry = inquiry(lacking("leap"), LEAP, LEAP_TAKES, TARGETS);
        Attribution attribution = attribution(inquiry);
        Fault fault = attribution.of(firstWrong(inquiry, LEAP_TAKES));

        assertThat(fault.failures()).containsExactly(firstWrong(inquiry, LEAP));
        assertThat(attribution.of(firstWrong(inquiry, TARGETS))).isSameAs(fault);
        assertThat(attribution.repeatsMove(firstWrong(inquiry, TARGETS))).isTrue();
    }

    @Test
    void aRuleThatWasNotSeenToFailIsNotCharged() {
        assertThat(attribution(inquiry(lacking("leap"), LEAP_TAKES)).faults())
                .extracting(fault -> fault.rule().id())
                .containsExactly("leap-takes");
    }
}
