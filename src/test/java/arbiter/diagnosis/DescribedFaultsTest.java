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
        lineNumbers.add(i + 1) ~ lineNumbers.add(i + 3) ~ the error names the wrong line
        redToMove = redIsNext; ~ redToMove = redIsNext && board.count('s') != 5; ~ the wrong side is to move afterwards
        board = file.board(); ~ board.put(new Square('a', 5), 'S'); board = file.board(); ~ A refused load changes your board
        takeBack(); return true; ~ boolean won = lost(); takeBack(); redToMove ^= won; return true; ~ "A winning move is taken back"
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
