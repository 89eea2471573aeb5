package arbiter.junit;

import static java.util.Objects.requireNonNull;

import arbiter.assignment.Assignment;
import arbiter.assignment.Case;
import arbiter.judge.Finding;
import java.lang.reflect.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.junit.platform.engine.EngineDiscoveryRequest;
import org.junit.platform.engine.EngineExecutionListener;
import org.junit.platform.engine.ExecutionRequest;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestEngine;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.AbstractTestDescriptor;
import org.junit.platform.engine.support.descriptor.EngineDescriptor;

/** A test engine whose containers are an assignment's tasks and whose tests are its cases. */
final class CaseEngine implements TestEngine {
    /** Carries a finding through the platform, for any case that did not pass. */
    static final class NotPassed extends AssertionError {
        private static final long serialVersionUID = 1L;

        final transient Finding finding;

        NotPassed(Finding finding) {
            super(finding.result().message());
            this.finding = finding;
        }

        /** Our frames would tell the student nothing. */
        @Override
        public synchronized Throwable fillInStackTrace() {
            return this;
        }
    }

    private static final class Entry extends AbstractTestDescriptor {
        private final Type type;

        Entry(TestDescriptor parent, Type type, String id, String title) {
            super(parent.getUniqueId().append(type == Type.TEST ? "case" : "task", id), title.isBlank() ? id : title);
            this.type = type;
        }

        @Override
        public Type getType() {
            return type;
        }

        @Override
        public String getLegacyReportingName() {
            return getUniqueId().getLastSegment().getValue();
        }
    }

    private final Assignment assignment;
    private final BiConsumer<List<Case>, Consumer<Finding>> runner;

    CaseEngine(Assignment assignment, BiConsumer<List<Case>, Consumer<Finding>> runner) {
        this.assignment = assignment;
        this.runner = runner;
    }

    @Override
    public String getId() {
        return "arbiter";
    }

    @Override
    public TestDescriptor discover(EngineDiscoveryRequest request, UniqueId id) {
        EngineDescriptor root = new EngineDescriptor(id, assignment.title().isBlank() ? "Arbiter" : assignment.title());
        assignment.leaves().forEach(task -> {
            Entry container = new Entry(root, TestDescriptor.Type.CONTAINER, task.id(), task.title());
            task.cases()
                    .forEach(one ->
                            container.addChild(new Entry(container, TestDescriptor.Type.TEST, one.id(), one.title())));
            root.addChild(container);
        });
        return root;
    }

    /** All tasks are open at once, because the order of the cases is the runner's to choose. */
    @Override
    public void execute(ExecutionRequest request) {
        EngineExecutionListener events = request.getEngineExecutionListener();
        TestDescriptor root = request.getRootTestDescriptor();
        Map<String, TestDescriptor> tests = new HashMap<>();
        events.executionStarted(root);
        for (TestDescriptor task : root.getChildren()) {
            events.executionStarted(task);
            task.getChildren().forEach(test -> tests.put(test.getLegacyReportingName(), test));
        }
        runner.accept(
                assignment.cases().stream()
                        .filter(one -> tests.containsKey(one.id()))
                        .toList(),
                finding -> {
                    TestDescriptor test = requireNonNull(tests.get(finding.of().id()));
                    events.executionStarted(test);
                    events.executionFinished(
                            test,
                            switch (finding.outcome()) {
                                case PASSED -> TestExecutionResult.successful();
                                case NOT_ATTEMPTED -> TestExecutionResult.aborted(new NotPassed(finding));
                                default -> TestExecutionResult.failed(new NotPassed(finding));
                            });
                });
        root.getChildren().forEach(task -> events.executionFinished(task, TestExecutionResult.successful()));
        events.executionFinished(root, TestExecutionResult.successful());
    }
}
