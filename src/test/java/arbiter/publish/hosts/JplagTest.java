package arbiter.publish.hosts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.testing.Fixtures;
import arbiter.testing.Run;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JplagTest {
    @Test
    void sourcesComeOutAsUtf8BesideTheBaseCode(@TempDir Path folder) {
        Path work = Fixtures.folder(
                folder.resolve("class"),
                Map.of(
                        "ann/deep/Board-1.java",
                        "package game; // 棋盘和棋子\nclass Board {}".getBytes(Charset.forName("GBK")),
                        "bo.jar",
                        Fixtures.jar()));
        Path out = folder.resolve("out");

        Run run = Run.grader("export", "jplag", work, "--out", out).expect(0);

        assertThat(out.resolve("submissions/ann/game/Board.java"))
                .content(UTF_8)
                .contains("棋盘和棋子");
        assertThat(out.resolve("base/MyGame.java")).exists();
        assertThat(run.out()).contains("Left out bo", "-bc " + out.resolve("base"));
    }
}
