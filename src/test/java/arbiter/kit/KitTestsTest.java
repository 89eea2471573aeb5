package arbiter.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arbiter.testing.Fixtures;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KitTestsTest {
    @TempDir
    Path folder;

    private List<DynamicNode> tree(String only) {
        return KitTests.tree(Fixtures.smallRubric(folder, ""), folder.resolve("work"), only)
                .toList();
    }

    @Test
    void aFailedCaseIsATestUnderItsTask() {
        Fixtures.folder(folder.resolve("work"), Fixtures.sources("", Fixtures.NO_LEG));
        List<DynamicNode> tasks = tree("horse-leg");
        assertThat(tasks).hasSize(1);
        DynamicTest test = (DynamicTest)
                ((DynamicContainer) tasks.get(0)).getChildren().findFirst().orElseThrow();

        assertThat(test.getDisplayName()).isEqualTo("horse-leg: The secret leg");
        assertThatThrownBy(test.getExecutable()::execute)
                .hasMessageContaining("should be refused")
                .satisfies(failure -> assertThat(failure.getStackTrace()).isEmpty());
    }

    @Test
    void codeThatDoesNotCompileFailsOnce() {
        Fixtures.folder(folder.resolve("work"), Fixtures.sources("", Fixtures.NO_SEMICOLON));
        assertThatThrownBy(() -> tree("")).hasMessageContaining("';' expected");
    }
}
