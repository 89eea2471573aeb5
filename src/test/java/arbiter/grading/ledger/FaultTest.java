package arbiter.grading.ledger;

import static arbiter.grading.ledger.Riverside.leap;
import static arbiter.testing.Boards.JUNGLE;
import static arbiter.testing.Boards.rule;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.game.Rule;
import arbiter.game.rulebook.RuleOrder;
import arbiter.game.rulebook.Trait;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FaultTest {
    private static final Trait RED = new Trait(Trait.Kind.SIDE, "red");
    private static final Trait BLACK = new Trait(Trait.Kind.SIDE, "black");
    private static final Trait LION = new Trait(Trait.Kind.PIECE, "lion");
    private static final Trait TIGER = new Trait(Trait.Kind.PIECE, "tiger");

    private static Observation refused(Trait... traits) {
        return leap(Observation.Symptom.REFUSES, traits);
    }

    private static Fault beside(Observation... right) {
        Rule leap = rule(JUNGLE, "leap");
        return new Fault(leap, new Evidence(new RuleOrder(List.of(leap)), List.of(right)));
    }

    /** Of a program whose red lion leaps. */
    private static Fault fault(Observation... failures) {
        Fault fault = beside(leap(Observation.Symptom.NONE, RED, LION));
        List.of(failures).forEach(fault::add);
        return fault;
    }

    @Test
    void aFaultIsWholeOnlyIfItsRuleNeverComesOutRight() {
        Fault never = beside();
        never.add(refused(RED, TIGER));

        assertThat(never.isWhole()).isTrue();
        assertThat(fault(refused(RED, TIGER)).isWhole()).isFalse();
    }

    @Test
    void oneRightAnswerAmongVeryManyWrongOnesIsLuck() {
        Observation[] many =
                Stream.generate(() -> refused(RED, TIGER)).limit(40).toArray(Observation[]::new);

        assertThat(fault(many).isWhole()).isTrue();
    }

    @Test
    void itWouldCauseOnlyTheSameSymptomWithinItsScope() {
        Fault tigers = fault(refused(RED, TIGER));

        assertThat(tigers.wouldCause(refused(BLACK, TIGER))).isTrue();
        assertThat(tigers.wouldCause(refused(BLACK, LION))).isFalse();
        assertThat(tigers.wouldCause(leap(Observation.Symptom.CRASHES, RED, TIGER)))
                .isFalse();
    }

    @Test
    void itMisjudgesOnlyThePiecesThatFailed() {
        assertThat(fault(refused(RED, TIGER)).misjudges(List.of("rat", "tiger")))
                .isTrue();
        assertThat(fault(refused(RED, TIGER)).misjudges(List.of("rat", "lion"))).isFalse();
    }
}
