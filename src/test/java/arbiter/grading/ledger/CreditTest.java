package arbiter.grading.ledger;

import static arbiter.grading.ledger.Riverside.CORRECT;
import static arbiter.grading.ledger.Riverside.LEAP;
import static arbiter.grading.ledger.Riverside.LEAP_BLOCKED;
import static arbiter.grading.ledger.Riverside.LEAP_TAKES;
import static arbiter.grading.ledger.Riverside.LOAD;
import static arbiter.grading.ledger.Riverside.STEP;
import static arbiter.grading.ledger.Riverside.TRIALS;
import static arbiter.grading.ledger.Riverside.attribution;
import static arbiter.grading.ledger.Riverside.inquiry;
import static arbiter.grading.ledger.Riverside.lacking;
import static arbiter.grading.ledger.Riverside.named;
import static arbiter.testing.Boards.JUNGLE;
import static arbiter.testing.Boards.ids;
import static arbiter.testing.Boards.moving;
import static arbiter.testing.Boards.rule;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.api.Game;
import arbiter.api.IllegalMoveException;
import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.game.ReferenceGame;
import arbiter.game.Topic;
import arbiter.game.rulebook.CommonRules;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class CreditTest {
    private static Credit credit(Supplier<Game> program) {
        Inquiry inquiry = inquiry(
                program, STEP, LEAP, LEAP_TAKES, LEAP_BLOCKED, named("own-pieces", "turns", LOAD, moving("f7f8")));
        return new Credit(inquiry, attribution(inquiry));
    }

    private static List<String> shown(Supplier<Game> program) {
        return ids(TRIALS.named().stream().filter(credit(program)::isShown).toList());
    }

    @Test
    void onlyTheRulesThatWereSeenToWorkAreShown() {
        assertThat(shown(CORRECT)).containsExactly("step", "leap", "leap-takes", "leap-blocked");
        assertThat(shown(lacking("leap-blocked"))).containsExactly("step", "leap", "leap-takes");
    }

    @Test
    void aProgramWithNoLeapsHasNotShownThatARatStopsOne() {
        assertThat(shown(lacking("leap"))).containsExactly("step");
        assertThat(credit(lacking("leap")).spoiler(new Topic("leaps")).map(Observation::rule))
                .contains(rule(JUNGLE, "leap"));
    }

    @Test
    void aProgramThatRefusesEveryMoveShowsNoRefusalButStillLoads() {
        Credit credit = credit(() -> new ReferenceGame(JUNGLE.rules()) {
            @Override
            public void move(Move move) throws IllegalMoveException {
                throw new IllegalMoveException(MoveError.INVALID_FROM_POSITION);
            }
        });

        assertThat(credit(CORRECT).isShown(CommonRules.OWN_PIECES)).isTrue();
        assertThat(credit.isShown(CommonRules.OWN_PIECES)).isFalse();
        assertThat(credit.isShown(CommonRules.LOADS)).isTrue();
    }
}
