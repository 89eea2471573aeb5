package arbiter.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.grading.score.Diagnosis;
import arbiter.io.Language;
import arbiter.publish.demo.ExampleClass.Edit;
import arbiter.testing.Fixtures;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Faults outside the catalogue and the pieces' rules. */
class DescribedFaultsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
        lineNumbers.add(i + 1) ~ lineNumbers.add(i + 3) ~ the right error with the wrong line
        redToMove = redIsNext; ~ redToMove = redIsNext && board.count('s') != 5; ~ the side that the file says." Your program gives the turn to the wrong side
        board = file.board(); ~ board.put(new Square('a', 5), 'S'); board = file.board(); ~ A refused board changes nothing." Your program refuses the file, but not before it has changed the board
        takeBack(); return true; ~ boolean won = lost(); takeBack(); redToMove ^= won; return true; ~ takes back the move that ended the game
        """)
    void whatWasSeenIsSaidAsOneCause(String right, String wrong, String said, @TempDir Path folder) {
        assertThat(Fixtures.grade(
                                Fixtures.XIANGQI,
                                Fixtures.file(folder.resolve("work.jar"), Fixtures.jar(new Edit(right, wrong))))
                        .diagnoses())
                .map(Diagnosis::text)
                .singleElement()
                .satisfies(text -> {
                    assertThat(text.english()).contains(said);
                    assertThat(new Language("zh").say(text)).doesNotContainPattern("[a-z]+ [a-z]+ [a-z]+");
                });
    }
}
