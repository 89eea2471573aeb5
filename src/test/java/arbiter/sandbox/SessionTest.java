package arbiter.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.grading.Grader;
import arbiter.publish.demo.ExampleClass.Edit;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Request;
import arbiter.submission.intake.Item;
import arbiter.submission.intake.NotGradable;
import arbiter.testing.Fixtures;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SessionTest {
    /** A system property outlives fresh classes, so only another JVM forgets it. */
    private static final List<Edit> REMEMBERS = List.of(
            new Edit(
                    "CourseFile file = new CourseFile(boardFile);",
                    "System.setProperty(\"seen\", System.getProperty(\"seen\", \"\") + boardFile); CourseFile file = new CourseFile(boardFile);"),
            new Edit(
                    "new StringBuilder(\"@LAST_MOVER=\"",
                    "new StringBuilder(System.getProperty(\"seen\") + \"@LAST_MOVER=\""));

    private static String remembered(Session session, String text) {
        session.run(Request.Mode.ALONE, List.of(Call.START, new Call.Load(text)), Duration.ofSeconds(5));
        return session.run(Request.Mode.ALONE, List.of(Call.START, Call.SAVE), Duration.ofSeconds(5))
                .replies()
                .toString();
    }

    @Test
    void aWorkerThatHasHadAHiddenCaseGetsNoVisibleOne(@TempDir Path folder, @TempDir Path home) throws NotGradable {
        Grader grader = new Grader(Fixtures.XIANGQI, Sandbox.best());
        Item work = Item.of(Fixtures.folder(folder, Fixtures.sources("", REMEMBERS.toArray(Edit[]::new))));
        try (Session session = grader.open(grader.prepare(List.of(work), home).program())) {
            assertThat(remembered(session, "open1")).contains("open1");
            session.goOnToHidden();
            assertThat(remembered(session, "secret1")).contains("open1secret1");
            session.turnTo(false);
            assertThat(remembered(session, "open2")).contains("open2").doesNotContain("secret");
            session.turnTo(true);
            assertThat(remembered(session, "secret2")).contains("secret1secret2");
            session.turnTo(false);
            assertThat(remembered(session, "open3")).contains("open2open3").doesNotContain("secret");
        }
        assertThat(ProcessHandle.current().descendants()).isEmpty();
    }
}
