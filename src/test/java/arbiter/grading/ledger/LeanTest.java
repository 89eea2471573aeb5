package arbiter.grading.ledger;

import static arbiter.grading.ledger.Riverside.leap;
import static arbiter.testing.Boards.JUNGLE;
import static arbiter.testing.Boards.rule;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.game.rulebook.RuleOrder;
import arbiter.grading.ledger.Observation.Symptom;
import java.util.List;
import org.junit.jupiter.api.Test;

class LeanTest {
    private static final Evidence NOTHING = new Evidence(new RuleOrder(List.of(rule(JUNGLE, "leap"))), List.of());

    private static Fault fault(Symptom symptom) {
        Fault fault = new Fault(rule(JUNGLE, "leap"), NOTHING);
        fault.add(leap(symptom));
        return fault;
    }

    @Test
    void aFaultThatOnlyRefusesGivesNoMoveTooMany() {
        assertThat(Lean.TOO_FEW.fits(fault(Symptom.REFUSES))).isTrue();
        assertThat(Lean.TOO_MANY.fits(fault(Symptom.REFUSES))).isFalse();
    }

    @Test
    void aCrashMayLeadEitherWay() {
        assertThat(List.of(Lean.values())).allMatch(lean -> lean.fits(fault(Symptom.CRASHES)));
    }

    @Test
    void aMoveIsWronglyForbiddenByAnotherThatShouldNotBeThere() {
        assertThat(Lean.behind(leap(Symptom.REFUSES), NOTHING)).isEqualTo(Lean.TOO_MANY);
        assertThat(Lean.behind(leap(Symptom.ACCEPTS), NOTHING)).isEqualTo(Lean.TOO_FEW);
    }
}
