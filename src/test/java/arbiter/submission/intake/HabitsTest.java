package arbiter.submission.intake;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.assignment.yaml.Rubrics;
import arbiter.grading.score.Result;
import arbiter.io.Archives;
import arbiter.io.Message;
import arbiter.publish.demo.ExampleClass.Edit;
import arbiter.testing.Fixtures;
import arbiter.testing.Habits;
import arbiter.testing.HandIns;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class HabitsTest {
    @TempDir
    Path folder;

    private Result grade(String rubric, Map<String, byte[]> files) {
        return Fixtures.grade(
                Rubrics.load(Fixtures.smallRubric(folder.resolve("rubric"), rubric)),
                Fixtures.file(folder.resolve("work.zip"), Archives.zip(files)));
    }

    static List<Habits.Habit> habits() {
        return Habits.all();
    }

    @ParameterizedTest
    @MethodSource("habits")
    void aHabitCostsNothing(Habits.Habit habit) {
        Result result = grade("", habit.files());

        assertThat(result.score()).as(result.reason() + " " + result.failures()).isEqualByComparingTo("10");
        assertThat(result.doubts()).isEmpty();
        assertThat(Message.lines(result.notes()).english()).contains(habit.note());
    }

    @Test
    void aRubricMayForbidWindows() {
        Result result = grade(
                "windows: forbidden",
                Fixtures.sources("", Fixtures.inHorse("javax.swing.JOptionPane.showMessageDialog(null, 1);")));

        assertThat(result.failures())
                .hasSize(2)
                .allMatch(one -> one.message().english().contains("window or dialog"));
    }

    @ParameterizedTest
    @CsvSource({
        "System.nanoTime() / 1000000, 300, 10",
        "System.currentTimeMillis(), 1000, 6",
        "java.time.Instant.now().toEpochMilli(), 1000, 6"
    })
    void aDeadlineIsMetOrMissedAlikeOnALoadedMachine(String clock, int millis, String score) {
        Edit search = Fixtures.inHorse("for (long end = " + clock + " + " + millis + "; " + clock + " < end; ) { }");

        assertThat(Fixtures.underLoad(() -> grade("", Fixtures.sources("", search)))
                        .score())
                .isEqualByComparingTo(score);
    }

    @Test
    void theClockCountsWaitingSoThatAPollingLoopEnds() {
        assertThat(grade(
                                "",
                                Fixtures.sources(
                                        "",
                                        Fixtures.inHorse(
                                                "for (long end = System.nanoTime() + 50_000_000; System.nanoTime() < end; ) { Thread.sleep(30); }")))
                        .score())
                .isEqualByComparingTo("10");
    }

    @Test
    void aLibraryOfTheRubricsServesEverySubmission() {
        Fixtures.file(
                folder.resolve("rubric/lib/course.jar"),
                Archives.zip(Fixtures.classes(HandIns.text(
                        "Help.java", "package course; public class Help { public static void go() {} }"))));
        Map<String, byte[]> files = Fixtures.sources("", Habits.atStart("course.Help.go();"));

        assertThat(grade("libraries: lib", files).score()).isEqualByComparingTo("10");
        assertThat(grade("", files).reason().english()).contains("package course does not exist");
    }

    @Test
    void aNewerMethodFailsOnEveryJavaAndTheLevelIsNamed() {
        assertThat(grade("", Fixtures.sources("", Habits.atStart("java.util.List.of(1).getLast();")))
                        .reason()
                        .english())
                .contains("Java 17", "getLast");
    }

    @Test
    void twoLikelyCopiesNeedAttention() {
        assertThat(grade("", HandIns.with(Fixtures.sources("monday/"), Fixtures.sources("tuesday/", Fixtures.NO_LEG)))
                        .doubts())
                .map(Message::english)
                .singleElement()
                .asString()
                .contains("monday/Pieces.java", "tuesday/Pieces.java");
    }

    @Test
    void theMissingClassIsBlamedAndNotAStrayArchive() {
        assertThat(grade(
                                "",
                                HandIns.with(
                                        HandIns.text("Main.java", "class Main {}"),
                                        HandIns.text("pictures.rar", "Rar!")))
                        .reason()
                        .english())
                .startsWith("No class implements")
                .doesNotContain(".rar");
    }

    @Test
    void aSourceOverTheLimitIsNamed() {
        Map<String, byte[]> files = Fixtures.sources(
                "", new Edit("private Board board;", "private Board board; //" + "x".repeat(2 << 20) + "\n"));

        assertThat(grade("", files).reason().english()).contains("MyXiangqi.java", "at most 2 MB");
    }
}
