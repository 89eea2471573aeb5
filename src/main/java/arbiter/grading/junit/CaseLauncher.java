package arbiter.grading.junit;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbiter.assignment.Assignment;
import arbiter.assignment.Case;
import arbiter.assignment.jupiter.JupiterSuite;
import arbiter.grading.judge.CaseListener;
import arbiter.grading.judge.Finding;
import arbiter.grading.score.Outcome;
import arbiter.io.Message;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.reporting.legacy.xml.LegacyXmlReportGeneratingListener;

/** Runs an assignment's cases through the JUnit Platform Launcher. */
public final class CaseLauncher implements CaseSuite, TestExecutionListener {
    private final Assignment assignment;
    private final BiConsumer<List<Case>, CaseListener> runner;
    private final Map<String, Finding> findings = new HashMap<>();
    private String fault = "The case was not run.";

    private CaseLauncher(Assignment assignment, BiConsumer<List<Case>, CaseListener> runner) {
        this.assignment = assignment;
        this.runner = runner;
    }

    /**
     * The findings in the assignment's order. A case that the runner did not settle has the outcome {@code grader-error}.
     *
     * @param xmlFolder where to write {@code TEST-arbiter.xml}, if anywhere
     */
    public static List<Finding> launch(
            Assignment assignment, BiConsumer<List<Case>, CaseListener> runner, Optional<Path> xmlFolder) {
        CaseLauncher suite = new CaseLauncher(assignment, runner);
        CaseEngine engine = new CaseEngine(suite);
        List<TestExecutionListener> listeners = new ArrayList<>(List.of(suite));
        xmlFolder.ifPresent(folder ->
                listeners.add(new LegacyXmlReportGeneratingListener(folder, new PrintWriter(System.err, true, UTF_8))));
        LauncherFactory.create(JupiterSuite.bare().addTestEngines(engine).build())
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(engine.givenSuite())
                                .enableImplicitConfigurationParameters(false)
                                .build(),
                        listeners.toArray(TestExecutionListener[]::new));
        return assignment.cases().stream()
                .map(one -> suite.findings.getOrDefault(
                        one.id(), Finding.stated(one, Outcome.GRADER_ERROR, Message.verbatim(suite.fault))))
                .toList();
    }

    /** Writes the XML of a submission on which no case could run, with the reason as its error. */
    public static void reportNotRun(Assignment assignment, Message reason, Path xmlFolder) {
        launch(
                assignment,
                (cases, listener) -> {
                    throw new IllegalStateException(reason.english());
                },
                Optional.of(xmlFolder));
    }

    @Override
    public Assignment assignment() {
        return assignment;
    }

    @Override
    public void run(List<Case> cases, CaseListener listener) {
        runner.accept(cases, new CaseListener() {
            @Override
            public void started(Case one) {
                listener.started(one);
            }

            @Override
            public void finished(Finding finding) {
                findings.put(finding.of().id(), finding);
                listener.finished(finding);
            }
        });
    }

    @Override
    public String describe(Finding finding) {
        return finding.result().message().english();
    }

    @Override
    public void executionFinished(TestIdentifier part, TestExecutionResult result) {
        result.getThrowable()
                .filter(any -> part.isContainer())
                .ifPresent(cause -> fault = Objects.toString(cause.getMessage(), cause.toString()));
    }
}
