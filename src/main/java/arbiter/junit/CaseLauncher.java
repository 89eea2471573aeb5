package arbiter.junit;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbiter.assignment.Assignment;
import arbiter.assignment.Case;
import arbiter.judge.Finding;
import arbiter.jupiter.JupiterSuite;
import arbiter.result.Outcome;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.reporting.legacy.xml.LegacyXmlReportGeneratingListener;

/** Runs an assignment's cases through the JUnit Platform Launcher. */
public final class CaseLauncher {
    private CaseLauncher() {}

    /**
     * The findings in the assignment's order. A case that the runner did not settle has the outcome {@code grader-error}.
     *
     * @param xmlFolder where to write {@code TEST-arbiter.xml}, if anywhere
     */
    public static List<Finding> run(
            Assignment assignment, BiConsumer<List<Case>, Consumer<Finding>> runner, Optional<Path> xmlFolder) {
        Collector collector = new Collector();
        List<TestExecutionListener> listeners = new ArrayList<>(List.of(collector));
        xmlFolder.ifPresent(folder ->
                listeners.add(new LegacyXmlReportGeneratingListener(folder, new PrintWriter(System.err, true, UTF_8))));
        LauncherFactory.create(JupiterSuite.bare()
                        .addTestEngines(new CaseEngine(assignment, runner))
                        .build())
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .enableImplicitConfigurationParameters(false)
                                .build(),
                        listeners.toArray(TestExecutionListener[]::new));
        return assignment.cases().stream().map(collector::finding).toList();
    }

    private static final class Collector implements TestExecutionListener {
        private final Map<String, TestExecutionResult> results = new HashMap<>();
        private String fault = "The case was not run.";

        @Override
        public void executionFinished(TestIdentifier test, TestExecutionResult result) {
            if (test.isTest()) {
                results.put(test.getLegacyReportingName(), result);
            } else {
                result.getThrowable()
                        .map(thrown -> Objects.requireNonNullElse(thrown.getCause(), thrown))
                        .ifPresent(cause -> fault = Objects.toString(cause.getMessage(), cause.toString()));
            }
        }

        Finding finding(Case one) {
            TestExecutionResult result = results.get(one.id());
            if (result == null) {
                return Finding.plain(one, Outcome.GRADER_ERROR, fault);
            }
            return result.getThrowable()
                    .map(thrown -> ((CaseEngine.NotPassed) thrown).finding)
                    .orElseGet(() -> Finding.plain(one, Outcome.PASSED, ""));
        }
    }
}
