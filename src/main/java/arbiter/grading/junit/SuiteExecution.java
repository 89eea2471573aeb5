package arbiter.grading.junit;

import static java.util.Objects.requireNonNull;

import arbiter.assignment.Case;
import arbiter.grading.judge.CaseListener;
import arbiter.grading.judge.Finding;
import arbiter.io.Language;
import arbiter.submission.intake.NotGradable;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.platform.engine.EngineExecutionListener;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestExecutionResult;

/** Reports one suite's run as it happens. A task is open from its first case's start to its last one's end, so tasks may overlap. */
final class SuiteExecution implements CaseListener {
    /** Our frames would tell the student nothing. */
    private static final class NotPassed extends AssertionError {
        private static final long serialVersionUID = 1L;

        NotPassed(String message) {
            super(message);
        }

        @Override
        public synchronized Throwable fillInStackTrace() {
            return this;
        }
    }

    private final SuiteDescriptor descriptor;
    private final EngineExecutionListener events;
    private final Map<String, TestDescriptor> unfinished = new HashMap<>();
    private final Map<TestDescriptor, Integer> leftInTask = new HashMap<>();
    private final Set<TestDescriptor> open = new LinkedHashSet<>();

    SuiteExecution(SuiteDescriptor descriptor, EngineExecutionListener events) {
        this.descriptor = descriptor;
        this.events = events;
        descriptor.getDescendants().stream()
                .filter(TestDescriptor::isTest)
                .forEach(test -> unfinished.put(test.getLegacyReportingName(), test));
    }

    void run() {
        events.executionStarted(descriptor);
        TestExecutionResult result = TestExecutionResult.successful();
        try {
            descriptor
                    .suite()
                    .run(
                            descriptor.suite().assignment().cases().stream()
                                    .filter(one -> unfinished.containsKey(one.id()))
                                    .toList(),
                            this);
        } catch (NotGradable unusable) {
            result =
                    TestExecutionResult.failed(new NotPassed(Language.ofSystem().say(unusable.reason())));
        } catch (RuntimeException fault) {
            result = TestExecutionResult.failed(fault);
            open.stream()
                    .sorted(Comparator.comparing(TestDescriptor::isContainer))
                    .forEach(part -> events.executionFinished(part, TestExecutionResult.aborted(fault)));
        }
        events.executionFinished(descriptor, result);
    }

    @Override
    public void started(Case one) {
        TestDescriptor test = requireNonNull(unfinished.get(one.id()));
        Stream.of(test.getParent().orElseThrow(), test).filter(open::add).forEach(events::executionStarted);
    }

    @Override
    public void finished(Finding finding) {
        TestDescriptor test = requireNonNull(unfinished.remove(finding.of().id()));
        close(
                test,
                switch (finding.outcome()) {
                    case PASSED -> TestExecutionResult.successful();
                    case NOT_ATTEMPTED ->
                        TestExecutionResult.aborted(
                                new NotPassed(descriptor.suite().describe(finding)));
                    default ->
                        TestExecutionResult.failed(
                                new NotPassed(descriptor.suite().describe(finding)));
                });
        TestDescriptor task = test.getParent().orElseThrow();
        if (leftInTask.compute(
                        task, (any, left) -> (left == null ? task.getChildren().size() : left) - 1)
                == 0) {
            close(task, TestExecutionResult.successful());
        }
    }

    private void close(TestDescriptor part, TestExecutionResult result) {
        open.remove(part);
        events.executionFinished(part, result);
    }
}
