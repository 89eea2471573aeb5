package arbiter.publish.kit;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.io.Disk;
import arbiter.submission.intake.ClassPath;
import arbiter.testing.Fixtures;
import arbiter.testing.Habits;
import arbiter.testing.HandIns;
import arbiter.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** The kit and {@code grade} on a Windows JDK under Wine, whose folder the property {@code windows.jdk} names. */
@EnabledIfSystemProperty(named = "windows.jdk", matches = ".+")
class WineIT {
    private static final String JDK =
            "Z:" + System.getProperty("windows.jdk", "").replace('/', '\\');

    @TempDir
    static Path folder;

    private static Path home;

    @BeforeAll
    static void setUp() throws IOException {
        home = Files.createDirectory(folder.resolve("张三 的作业"));
        wine(Map.of(), "", "winecfg", "-v", "win10").expect(0);
    }

    @org.junit.jupiter.api.AfterAll
    static void awaitWine() {
        Run.process(folder, Map.of("WINEPREFIX", folder.resolve("wine").toString()), List.of("wineserver", "-w"));
    }

    /** Wine now and then fails to start the command at all, and names its own launcher. Nothing of ours has run then. */
    private static Run wine(Map<String, String> more, String typed, String... words) {
        Run run = once(more, typed, words);
        return run.out().contains("ShellExecuteEx") ? once(more, typed, words) : run;
    }

    /** Wine takes its code page from the locale, so this is a Chinese Windows. */
    private static Run once(Map<String, String> more, String typed, String... words) {
        Map<String, String> environment = new HashMap<>(Map.of(
                "WINEPREFIX",
                folder.resolve("wine").toString(),
                "WINEDEBUG",
                "-all",
                "LC_ALL",
                "zh_CN.UTF-8",
                "JAVA_HOME",
                JDK,
                "TYPED",
                typed));
        environment.putAll(more);
        return Run.process(
                home,
                environment,
                Stream.concat(
                                Stream.of(
                                        "bash",
                                        "-c",
                                        "set -o pipefail; printf %s \"$TYPED\" >typed; wine \"$@\" <typed | iconv -c -f GBK -t UTF-8",
                                        "wine"),
                                Stream.of(words))
                        .toList());
    }

    private static Run grader(String... words) {
        return wine(
                Map.of(),
                "",
                Stream.concat(
                                Stream.of(
                                        JDK + "\\bin\\java.exe",
                                        "-XX:TieredStopAtLevel=1",
                                        "-jar",
                                        "Z:" + Path.of("target/arbiter.jar").toAbsolutePath()),
                                Stream.of(words))
                        .toArray(String[]::new));
    }

    @Test
    void theKitsThreeScriptsWork() throws IOException {
        grader("kit", "--out", "kit").expect(0);
        Path kit = home.resolve("kit");
        Files.delete(kit.resolve("src/main/java/MyGame.java"));
        Fixtures.folder(kit, Fixtures.sources("src/main/java/", Fixtures.NO_LEG));
        assertThat(wine(Map.of(), "", "cmd", "/c", "kit\\check.cmd").expect(1).out())
                .contains("马腿", "Pieces.java");
        awaitWine();
        assertThat(Disk.files(folder.resolve("wine/drive_c/users")).keySet())
                .filteredOn(name -> name.contains("arbiter-kit-"))
                .singleElement()
                .asString()
                .endsWith(".jsa");

        Fixtures.folder(kit, Fixtures.sources("src/main/java/"));
        Map<String, String> stale = Map.of("JAVA_HOME", "C:\\gone", "WINEPATH", JDK + "\\bin");
        assertThat(wine(stale, "", "cmd", "/c", "kit\\check.cmd", "--lang", "en")
                        .expect(0)
                        .out())
                .contains("Score: 72 / 100");
        assertThat(wine(Map.of("JAVA_HOME", "C:\\gone"), "", "cmd", "/c", "kit\\check.cmd")
                        .expect(2)
                        .err())
                .contains("Java 17 or later was not found");

        assertThat(wine(Map.of(), "b1c3\nquit\n", "cmd", "/c", "kit\\play.cmd", "--console", "--lang", "en")
                        .expect(0)
                        .out())
                .contains("Black");
        wine(Map.of(), "", "cmd", "/c", "kit\\pack.cmd").expect(0);
        assertThat(ClassPath.files(kit.resolve("handin.zip"), name -> true))
                .containsKey("src/main/java/Pieces.java")
                .doesNotContainKey("check.cmd");
    }

    @Test
    void gradeGivesTheMarksThatItGivesOnLinux() {
        Fixtures.smallRubric(home.resolve("rubric"), "");
        Fixtures.folder(home.resolve("class/李 四"), Fixtures.sources("", Fixtures.NO_LEG));
        Fixtures.file(
                home.resolve("class/prints.jar"),
                Fixtures.jar(Fixtures.inHorse(
                        "new java.io.FileOutputStream(java.io.FileDescriptor.out).write(new byte[99]);")));
        Fixtures.folder(home.resolve("class/loops"), Fixtures.sources("", Fixtures.inHorse("while (rows > 0) { }")));
        Fixtures.folder(
                home.resolve("class/window"),
                HandIns.with(
                        HandIns.text("数据/a.txt", "a"),
                        Fixtures.sources(
                                "src/",
                                Habits.atStart(
                                        "new javax.swing.JFrame().setVisible(true); new java.io.FileReader(\"数据/a.txt\").close();"))));
        grader("grade", "class", "--rubric", "rubric\\rubric.yaml", "--out", "成绩 1")
                .expect(0);
        assertThat(Fixtures.column(home.resolve("成绩 1/grades.csv"), "score"))
                .containsExactlyInAnyOrderEntriesOf(Map.of("李 四", "8", "prints", "10", "loops", "6", "window", "10"));
        assertThat(grader("export", "jplag", "class", "--out", "查重 1").expect(0).out())
                .contains("-bc \"查重 1\\base\"");
    }
}
