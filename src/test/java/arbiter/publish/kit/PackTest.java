package arbiter.publish.kit;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.io.Disk;
import arbiter.testing.Fixtures;
import arbiter.testing.Run;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackTest {
    @TempDir
    Path kit;

    @BeforeEach
    void writeTheRubric() {
        Fixtures.smallRubric(kit.resolve("assignment"), "");
    }

    private String pack() {
        String out = Run.grader("pack", kit, "--lang", "en").expect(0).out();
        assertThat(kit.resolve("handin.zip")).isNotEmptyFile();
        return out;
    }

    @Test
    void anErrorIsShownWithItsLineAndCaretEvenOutsideTheGame() {
        Fixtures.folder(kit, Fixtures.sources("src/main/java/"));
        Disk.write(kit.resolve("START.zh.md"), "");
        assertThat(pack()).contains("Hand that in.").doesNotContain("START");

        Disk.write(kit.resolve("src/main/java/Screen.java"), "class Screen {\r\n\tint size = 1\r\n}\r\n");
        assertThat(pack())
                .contains("src/main/java/Screen.java:2: ';' expected\n int size = 1\n             ^")
                .doesNotContain("Hand that in");
    }

    @Test
    void codeThatCannotBeGradedIsNotCalledReady() {
        Disk.write(kit.resolve("src/main/java/MyGame.java"), "public class MyGame {}");
        assertThat(pack()).contains("arbiter.api.Game", "not ready").doesNotContain("Hand that in");
    }
}
