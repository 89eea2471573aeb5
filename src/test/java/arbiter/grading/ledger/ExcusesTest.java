package arbiter.grading.ledger;

import static arbiter.grading.ledger.Riverside.LEAP;
import static arbiter.grading.ledger.Riverside.LEAP_TAKES;
import static arbiter.grading.ledger.Riverside.STEP;
import static arbiter.grading.ledger.Riverside.firstWrong;
import static arbiter.grading.ledger.Riverside.inquiry;
import static arbiter.grading.ledger.Riverside.lacking;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.assignment.Case;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExcusesTest {
    private static Fault fault(String rule, Case shownBy) {
        return Riverside.attribution(inquiry(lacking(rule), shownBy)).faults().get(0);
    }

    @Test
    void onlyAFaultInARuleThatTheMoveRestsOnExcusesIt() {
        Inquiry inquiry = inquiry(lacking("leap"), LEAP_TAKES);
        Excuses excuses = new Excuses(Riverside.evidence(inquiry), new MoveComparison(inquiry));
        Observation failure = firstWrong(inquiry, LEAP_TAKES);
        Fault noLeaps = fault("leap", LEAP);

        assertThat(excuses.of(failure, List.of(fault("step", STEP), noLeaps))).contains(noLeaps);
        assertThat(excuses.of(failure, List.of(fault("step", STEP)))).isEmpty();
    }
}
