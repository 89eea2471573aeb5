package arbiter.grading.judge;

import arbiter.assignment.Case;
import arbiter.assignment.TestSuite;
import arbiter.grading.score.Outcome;
import arbiter.io.Message;
import arbiter.sandbox.RemoteGame;
import arbiter.sandbox.SandboxFault;
import arbiter.sandbox.Stop;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.junit.platform.commons.JUnitException;

/** Decides one of the instructor's test methods from what it threw. */
final class JupiterJudge {
    private JupiterJudge() {}

    static Finding decide(Case one, TestSuite.Ending ending, Optional<Stop> stop) {
        Optional<Throwable> thrown = ending.thrown();
        List<Throwable> causes = thrown.map(ExceptionUtils::getThrowableList).orElse(List.of());
        for (Throwable cause : causes) {
            if (cause instanceof SandboxFault || cause instanceof JUnitException) {
                throw new IllegalStateException(
                        "The test " + one.id() + " could not run: " + cause.getMessage(), cause);
            }
        }
        if (stop.isPresent()) {
            return Finding.failed(one, new Failure.Stopped(-1, stop.get()));
        }
        if (ending.skipped().isPresent()) {
            // The reference meets the assumption, or the test would be no case.
            return Finding.stated(
                    one,
                    Outcome.NOT_ATTEMPTED,
                    Message.verbatim(ending.skipped().get()).atMost(1000));
        }
        if (thrown.isEmpty()) {
            return Finding.passed(one);
        }
        Throwable failure = thrown.get();
        if (failure instanceof RemoteGame.Failure crash) {
            return Finding.stated(one, Outcome.CRASHED, crash.problem().atMost(1000));
        }
        String message = StringUtils.abbreviate(Objects.toString(failure.getMessage(), failure.toString()), 1000);
        return Finding.stated(
                one,
                Outcome.FAILED,
                Message.verbatim(
                        failure instanceof AssertionError
                                ? message
                                : failure.getClass().getSimpleName() + ": " + message));
    }
}
