package arbiter.grading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.assignment.Assignment;
import arbiter.assignment.StarterFiles;
import arbiter.assignment.yaml.Rubrics;
import arbiter.grading.score.Diagnosis;
import arbiter.grading.score.Result;
import arbiter.io.Disk;
import arbiter.io.Text;
import arbiter.publish.ExportedFiles;
import arbiter.testing.Fixtures;
import arbiter.testing.Run;
import arbiter.testing.Slow;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Saves and accounts, in a game whose students implement {@code Game}. */
class KeepingTest {
    private static final String PROGRAM = """
            import arbiter.api.*;
            import java.io.IOException;
            import java.nio.file.*;

            public class Kept extends KeptGame implements Game {
                private final Rules game = new Rules();
                static String last;

                public void newGame() { game.newGame(); }
                public char pieceAt(Square square) { return game.pieceAt(square); }
                public Status status() { return game.status(); }
                public void load(String text) throws InvalidBoardException { game.load(text); }
                public String save() { return game.save(); }
                public void move(Move move) throws IllegalMoveException { game.move(move); }
                public java.util.List<SkippedMove> play(String text) { return java.util.List.of(); }
                protected String state() { return game.save(); }

                protected void restore(String state) {
                    try {
                        game.load(state);
                    } catch (InvalidBoardException damaged) {
                        throw new IllegalStateException(damaged);
                    }
                }
            }
            """;

    @TempDir
    static Path folder;

    private static Assignment assignment;

    @BeforeAll
    static void load() {
        Disk.write(folder.resolve("rubric.yaml"), """
                game: othello
                tasks:
                  - {id: play, points: 30, derive: rules}
                  - {id: saves, points: 15, derive: saves}
                  - {id: accounts, points: 10, derive: accounts}
                """);
        assignment = Rubrics.load(folder);
    }

    private static Result grade(String find, String with, Path place) {
        Map<String, String> sources = new HashMap<>(Map.of(
                "Kept.java", PROGRAM,
                "KeptGame.java", Text.read(Path.of("examples/keeping/KeptGame.java")),
                "Rules.java",
                        Text.read(Path.of("assignments/othello/example/MyOthello.java"))
                                .replace("public class MyOthello", "class Rules")
                                .replace("MyOthello", "Rules")));
        assertThat(String.join("", sources.values())).contains(find);
        sources.forEach((name, text) -> Disk.write(place.resolve(name), text.replace(find, with)));
        return Fixtures.grade(assignment, place);
    }

    @Test
    @Slow
    void aCardShowsTheShortestVisibleCaseWithItsSavesAndLogins(@TempDir Path place) {
        Diagnosis.Example example = grade("user + \".game\"", "\"all.game\"", place)
                .diagnoses()
                .get(0)
                .example();

        assertThat(example.message().english())
                .isEqualTo("loadGame() gave true; expected false. Just before that call, your files were as shown.");
        assertThat(example.evidence().earlier()).containsSubsequence("logIn(", "[moves], saveGame()", "logIn(");
        example.files()
                .forEach((name, text) -> Disk.write(place.resolve("again").resolve(name), text));
        assertThat(Run.grader("check", place, "--rubric", folder, "--cases", place.resolve("again"))
                        .out())
                .contains("loadGame() gave true");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(
            delimiter = '~',
            quoteCharacter = '`',
            value = {
                "a correct program ~ static String last; ~ ~ ",
                "a fault in the rules, and no more ~ if (dx != 0 || dy != 0) { ~ if ((dx == 0) != (dy == 0)) { ~ placing",
                "a save in a static field ~ static String last; ~ static String last; public void saveTo(Path p) { last = state(); } public boolean loadFrom(Path p) { if (last != null) restore(last); return last != null; } ~ own-save user-save",
                "a save in a system property ~ static String last; ~ public void saveTo(Path p) { System.setProperty(\"s\", state()); } public boolean loadFrom(Path p) { restore(System.getProperty(\"s\", state())); return true; } ~ own-save user-save",
                "a crash on a damaged file ~ !parts[0].equals(\"\" + parts[1].hashCode()) ~ false ~ damaged-save",
                "a save beside the file, unchecked ~ static String last; ~ public void saveTo(Path p) throws IOException { Files.writeString(Path.of(p + \".dat\"), state()); } public boolean loadFrom(Path p) throws IOException { restore(Files.readString(Path.of(p + \".dat\"))); return true; } ~ damaged-save",
                "one save for all users ~ user + \".game\" ~ \"all.game\" ~ user-save",
                "any password ~ Files.readString(file).equals(password) ~ true ~ login"
            })
    @Slow
    void eachFaultIsChargedToWhatItSpoils(String kind, String find, String with, String topic, @TempDir Path place) {
        Result result = grade(find, Objects.toString(with, ""), place);

        assertThat(result.hold()).isNull();
        assertThat(result.diagnoses().stream()
                        .filter(card -> card.cost().signum() > 0)
                        .map(Diagnosis::topic)
                        .distinct())
                .containsExactlyElementsOf(topic == null ? List.of() : List.of(topic.split(" ")));
    }

    @Test
    void theSkeletonHasTheMethodsAndItsKitGradesTheSameCases() {
        Map<String, byte[]> starter = StarterFiles.of(assignment);
        ExportedFiles.write(ExportedFiles.assignment(assignment, ExportedFiles.Reach.WITH_REFERENCE, "kit/"), folder);

        assertThat(Fixtures.classes(starter)).containsKey("MyGame.class");
        assertThat(new String(starter.get("MyGame.java"), UTF_8)).contains("implements Game, Saves, Accounts");
        assertThat(Rubrics.load(folder.resolve("kit")).cases())
                .extracting(one -> one.procedure().fingerprint())
                .isEqualTo(assignment.cases().stream()
                        .map(one -> one.procedure().fingerprint())
                        .toList());
        assertThat(StarterFiles.of(Fixtures.XIANGQI)).doesNotContainKey("arbiter/api/Saves.java");
    }
}
