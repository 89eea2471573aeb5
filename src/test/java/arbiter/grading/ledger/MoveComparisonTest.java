package arbiter.grading.ledger;

import static arbiter.grading.ledger.Riverside.LOAD;
import static arbiter.grading.ledger.Riverside.TARGETS;
import static arbiter.grading.ledger.Riverside.firstWrong;
import static arbiter.grading.ledger.Riverside.inquiry;
import static arbiter.grading.ledger.Riverside.lacking;
import static arbiter.grading.ledger.Riverside.named;
import static arbiter.testing.Boards.JUNGLE;
import static arbiter.testing.Boards.rule;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.api.Move;
import arbiter.api.Square;
import arbiter.assignment.Case;
import arbiter.game.ReferenceGame;
import arbiter.sandbox.protocol.Call;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

class MoveComparisonTest {
    @Test
    void wrongTargetsAgreeOnlyIfMoveIsWrongInTheSameWay() {
        Inquiry noLeaps = inquiry(lacking("leap"), TARGETS);
        Inquiry noTargets = inquiry(
                () -> new ReferenceGame(JUNGLE.rules()) {
                    @Override
                    public Set<Square> targets(Square from) {
                        return Set.of();
                    }
                },
                TARGETS);

        assertThat(new MoveComparison(noLeaps).agrees(firstWrong(noLeaps, TARGETS)))
                .isTrue();
        assertThat(new MoveComparison(noTargets).agrees(firstWrong(noTargets, TARGETS)))
                .isFalse();
    }

    @Test
    void aWrongTargetOnWhichMoveCrashesIsNoSecondFault() {
        Square far = new Square('a', 9);
        Inquiry inquiry = inquiry(
                () -> new ReferenceGame(JUNGLE.rules()) {
                    @Override
                    public Set<Square> targets(Square from) {
                        Set<Square> all = new HashSet<>(super.targets(from));
                        all.add(far);
                        return all;
                    }

                    @Override
                    public void move(Move move) {
                        throw new IllegalStateException();
                    }
                },
                TARGETS);

        assertThat(new MoveComparison(inquiry).agrees(firstWrong(inquiry, TARGETS)))
                .isTrue();
    }

    @Test
    void aMoveFileIsJudgedAtItsFirstWrongStepReplayedThroughMove() {
        Case file = named("plays-file", "files", LOAD, new Call.Play("d5d6\nb5b6\nf3f7\n"));
        Inquiry inquiry = inquiry(lacking("rat-swims"), file);

        assertThat(new MoveComparison(inquiry)
                        .repeated(firstWrong(inquiry, file))
                        .map(Observation::rule))
                .contains(rule(JUNGLE, "rat-swims"));
    }
}
