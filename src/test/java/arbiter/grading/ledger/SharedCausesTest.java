package arbiter.grading.ledger;

import static arbiter.grading.ledger.Riverside.LEAP;
import static arbiter.grading.ledger.Riverside.LEAP_TAKES;
import static arbiter.grading.ledger.Riverside.STEP;
import static arbiter.grading.ledger.Riverside.TARGETS;
import static arbiter.grading.ledger.Riverside.firstWrong;
import static arbiter.testing.Boards.JUNGLE;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.api.IllegalMoveException;
import arbiter.api.Move;
import arbiter.api.Square;
import arbiter.game.ReferenceGame;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SharedCausesTest {
    private static void crashIf(boolean wrong) {
        if (wrong) {
            throw new IllegalStateException();
        }
    }

    @Test
    void crashesOnOneLineGoToTheFirstRuleThatTheySpoil() {
        Inquiry inquiry = Riverside.inquiry(
                () -> new ReferenceGame(JUNGLE.rules()) {
                    @Override
                    public void move(Move move) throws IllegalMoveException {
                        crashIf(move.to().file() == 'g' || move.to().file() == 'f');
                        super.move(move);
                    }

                    @Override
                    public Set<Square> targets(Square from) {
                        crashIf(true);
                        return Set.of();
                    }
                },
                STEP,
                LEAP,
                LEAP_TAKES,
                TARGETS);
        SharedCauses causes = new SharedCauses(
                Riverside.evidence(inquiry),
                inquiry.all().stream().filter(Observation::wrong).toList(),
                inquiry.board());

        assertThat(causes.rules()).isEmpty();
        assertThat(causes.repeats()).containsEntry(firstWrong(inquiry, LEAP_TAKES), firstWrong(inquiry, LEAP));
        assertThat(causes.repeats()).doesNotContainKey(firstWrong(inquiry, LEAP));
    }
}
