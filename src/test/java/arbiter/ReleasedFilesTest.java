package arbiter;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.api.Square;
import arbiter.assignment.Assignment;
import arbiter.assignment.yaml.Rubrics;
import arbiter.game.ReferenceGame;
import arbiter.games.Games;
import arbiter.grading.score.CaseResult;
import arbiter.grading.score.Result;
import arbiter.grading.score.ResultFile;
import arbiter.grading.score.Scorer;
import arbiter.io.Disk;
import arbiter.io.Language;
import arbiter.io.Text;
import arbiter.play.ProfileStore;
import arbiter.testing.Fixtures;
import arbiter.testing.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the first release stored, as it wrote it. */
class ReleasedFilesTest {
    private static final Path STORED = Path.of("src/test/resources/release-1");

    @TempDir
    Path folder;

    private static List<String> cases(Path rubric) {
        return Rubrics.load(rubric).cases().stream()
                .map(one -> String.join(
                        " ",
                        one.id(),
                        one.title(),
                        one.topic().id(),
                        "" + one.hidden(),
                        Text.number(one.weight()),
                        one.procedure().fingerprint()))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"xiangqi", "chess", "glinski"})
    void aSeedKeepsItsCases(String game) {
        assertThat(cases(STORED.resolve(game)))
                .isNotEmpty()
                .isEqualTo(cases(STORED.resolve(game).resolve("exported")));
    }

    @ParameterizedTest
    @CsvSource({"horse-jumps, 10", "last-mover-backwards, 1.75", "missing-semicolon, 0"})
    void aResultOpensAndGradingAgainGivesItsMark(String student, String score) throws IOException {
        Assignment assignment = Rubrics.load(STORED.resolve("xiangqi"));
        Result stored = ResultFile.read(STORED.resolve("results/results/" + student + ".json"));
        Fixtures.EXAMPLE.write(folder);
        Result again = Fixtures.grade(assignment, folder.resolve(student));

        assertThat(stored.score()).isEqualByComparingTo(score);
        assertThat(again.cases())
                .extracting(CaseResult::outcome)
                .isEqualTo(stored.cases().stream().map(CaseResult::outcome).toList());
        assertThat(new Scorer(assignment).score(student, stored.examination()).score())
                .isEqualTo(again.score());
    }

    @Test
    void aResultsFolderKeepsItsMarksForm() {
        Path out = folder.resolve("out");
        Disk.copyTree(STORED.resolve("results"), out);
        Fixtures.EXAMPLE.write(folder.resolve("class"));
        Run.grader("grade", folder.resolve("class"), "--rubric", STORED.resolve("xiangqi"), "--out", out)
                .expect(0);

        assertThat(Fixtures.column(out.resolve("grades.csv"), "score"))
                .containsAllEntriesOf(
                        Map.of("horse-jumps", "10", "last-mover-backwards", "1.75", "missing-semicolon", "0"));
        assertThat(Text.read(out.resolve("marks.csv"))).contains("1.5", "清楚");
    }

    @Test
    void aProfileOpensWithItsOptionsAndGame() {
        Path file = Fixtures.file(folder.resolve("profiles.json"), Disk.bytes(STORED.resolve("profiles.json")));
        ProfileStore store = new ProfileStore(file);

        assertThat(store.takeTrouble()).isEmpty();
        assertThat(store.options().language()).isEqualTo(new Language("zh"));
        assertThat(store.profiles()).singleElement().satisfies(ann -> {
            assertThat(ann.name()).isEqualTo("Ann");
            ReferenceGame game =
                    new ReferenceGame(Games.named(ann.games().get(0).game()).orElseThrow());
            game.load(ann.games().get(0).board());
            assertThat(game.play(ann.games().get(0).moves())).isEmpty();
            assertThat(game.pieceAt(Square.parse("g8"))).isEqualTo('H');
        });
    }
}
