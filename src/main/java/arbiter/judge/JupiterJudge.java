package arbiter.judge;

import arbiter.assignment.Case;
import arbiter.jupiter.JupiterSuite;
import arbiter.result.Outcome;
import arbiter.sandbox.RemoteGame;
import arbiter.sandbox.SandboxFault;
import arbiter.sandbox.Stop;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.junit.platform.commons.JUnitException;

/** Decides one of the instructor's test methods from what it threw. */
final class JupiterJudge {
    private JupiterJudge() {}

    static Finding decide(Case one, JupiterSuite.Ending ending, Optional<Stop> stop) {
        Optional<Throwable> thrown = ending.thrown();
        List<Throwable> causes = thrown.map(ExceptionUtils::getThrowableList).orElse(List.of());
        for (Throwable cause : causes) {
            if (cause instanceof SandboxFault || cause instanceof JUnitException) {
                throw new IllegalStateException(
                        "The test " + one.id() + " could not run: " + cause.getMessage(), cause);
            }
        }
        if (stop.isPresent()) {
            return Finding.plain(
                    one,
                    stop.get() instanceof Stop.TimedOut ? Outcome.TIMED_OUT : Outcome.CRASHED,
                    "The program " + stop.get().explain());
        }
        if (ending.skipped().isPresent()) {
            // The reference meets the assumption, or the test would be no case.
            return Finding.plain(
                    one, Outcome.NOT_ATTEMPTED, Wording.brief(ending.skipped().get(), 1000));
        }
        if (thrown.isEmpty()) {
            return Finding.plain(one, Outcome.PASSED, "");
        }
        Throwable failure = thrown.get();
        String message = Wording.brief(Objects.toString(failure.getMessage(), failure.toString()), 1000);
        if (failure instanceof RemoteGame.Failure) {
            return Finding.plain(one, Outcome.CRASHED, message);
        }
        return Finding.plain(
                one,
                Outcome.FAILED,
                failure instanceof AssertionError ? message : failure.getClass().getSimpleName() + ": " + message);
    }
}
