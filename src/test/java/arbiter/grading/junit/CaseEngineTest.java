package arbiter.grading.junit;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.testing.Fixtures;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

class CaseEngineTest {
    @TempDir
    Path folder;

    private List<String> events(DiscoverySelector selector) {
        List<String> events = new ArrayList<>();
        LauncherFactory.create()
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(selector)
                                .filters(EngineFilter.includeEngines("arbiter"))
                                .configurationParameter(
                                        "arbiter.project",
                                        folder.resolve("work").toString())
                                .build(),
                        new TestExecutionListener() {
                            @Override
                            public void executionStarted(TestIdentifier test) {
                                if (test.isTest()) {
                                    events.add("start " + test.getUniqueId());
                                }
                            }

                            @Override
                            public void executionFinished(TestIdentifier test, TestExecutionResult result) {
                                if (test.isTest()) {
                                    events.add(result.getStatus().name());
                                }
                            }
                        });
        return events;
    }

    @Test
    void thePlatformFindsTheEngineAndRunsWhatIsSelected() {
        Fixtures.folder(folder.resolve("work"), Fixtures.sources("", Fixtures.NO_LEG));
        List<String> all = events(
                DiscoverySelectors.selectFile(Fixtures.smallRubric(folder, "").toFile()));

        assertThat(all)
                .map(event -> event.split(" ")[0])
                .containsExactly(
                        "start",
                        "SUCCESSFUL",
                        "start",
                        "FAILED",
                        "start",
                        "SUCCESSFUL",
                        "start",
                        "SUCCESSFUL",
                        "start",
                        "SUCCESSFUL");
        assertThat(events(DiscoverySelectors.selectUniqueId(all.get(2).substring("start ".length()))))
                .isEqualTo(all.subList(2, 4));
    }
}
