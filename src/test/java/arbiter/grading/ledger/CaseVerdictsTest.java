package arbiter.grading.ledger;

import static arbiter.grading.ledger.Riverside.CORRECT;
import static arbiter.grading.ledger.Riverside.LEAP;
import static arbiter.grading.ledger.Riverside.LEAP_BLOCKED;
import static arbiter.grading.ledger.Riverside.LEAP_TAKES;
import static arbiter.grading.ledger.Riverside.LOAD;
import static arbiter.grading.ledger.Riverside.OWNERS;
import static arbiter.grading.ledger.Riverside.STEP;
import static arbiter.grading.ledger.Riverside.SWIM_THEN_LEAP;
import static arbiter.grading.ledger.Riverside.TARGETS;
import static arbiter.grading.ledger.Riverside.TRIALS;
import static arbiter.grading.ledger.Riverside.attribution;
import static arbiter.grading.ledger.Riverside.inquiry;
import static arbiter.grading.ledger.Riverside.lacking;
import static arbiter.grading.ledger.Riverside.named;
import static arbiter.testing.Boards.moving;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.api.Game;
import arbiter.assignment.Case;
import arbiter.grading.judge.Failure;
import arbiter.grading.judge.Finding;
import arbiter.grading.judge.Judge;
import arbiter.sandbox.protocol.Call;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CaseVerdictsTest {
    private static List<String> verdicts(Supplier<Game> program, Set<Call.Op> unwritten, Case... cases) {
        Inquiry inquiry = inquiry(program, cases);
        List.of(cases).forEach(one -> inquiry.restart(one, OWNERS.ownPoints(one, TRIALS.of(one))));
        CaseVerdicts verdicts = new CaseVerdicts(TRIALS, inquiry, attribution(inquiry), OWNERS, unwritten);
        return Stream.of(cases)
                .map(one -> said(verdicts.of(Judge.inProcess(one, program))))
                .toList();
    }

    private static String said(CaseVerdicts.Verdict verdict) {
        Finding finding = verdict.finding();
        return (finding.failure().orElse(null) instanceof Failure.Blocked blocked
                        ? (blocked.link() == Failure.Blocked.Link.AGREES ? "agrees" : "blocked")
                        : finding.outcome().label())
                + verdict.fault().map(fault -> ": " + fault.rule()).orElse("");
    }

    @Test
    void aFaultFailsItsOwnCaseAndBlocksThoseThatBuildOnIt() {
        assertThat(verdicts(lacking("leap"), Set.of(), STEP, LEAP, LEAP_TAKES, TARGETS))
                .containsExactly("passed", "failed: leap", "blocked: leap", "agrees: leap");
    }

    @Test
    void aRightRefusalPassesOnlyIfTheProgramCanLeapAtAll() {
        assertThat(verdicts(lacking("leap"), Set.of(), LEAP, LEAP_BLOCKED)).endsWith("blocked: leap");
        assertThat(verdicts(lacking("leap-takes"), Set.of(), LEAP, LEAP_BLOCKED))
                .endsWith("passed");
    }

    @Test
    void aCasePassesBehindAFaultOnceThatFaultHasBeenPaidFor() {
        Case swims = named("rat-swims", "river", LOAD, moving("d5d6"), moving("b5b6"));

        assertThat(verdicts(lacking("rat-swims"), Set.of(), SWIM_THEN_LEAP, swims))
                .containsExactly("passed", "failed: rat-swims");
        assertThat(verdicts(lacking("rat-swims"), Set.of(), SWIM_THEN_LEAP)).containsExactly("blocked: rat-swims");
    }

    @Test
    void aCaseThatCallsAnUnwrittenBonusMethodIsNotAttempted() {
        assertThat(verdicts(CORRECT, Set.of(Call.Op.TARGETS), STEP, TARGETS))
                .containsExactly("passed", "not-attempted");
    }
}
