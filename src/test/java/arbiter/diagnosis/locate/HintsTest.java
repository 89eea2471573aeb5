package arbiter.diagnosis.locate;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.diagnosis.locate.LineRanking.Suspect;
import arbiter.submission.intake.TracedProgram.Line;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HintsTest {
    /** Ten lines to a method. */
    private static Line line(int number) {
        return new Line(null, number, "method" + number / 10);
    }

    private static List<String> shown(double[] suspicions, Map<Line, Double> merits, Optional<Line> thrown) {
        return shown(suspicions, merits, thrown, 0);
    }

    private static List<String> shown(
            double[] suspicions, Map<Line, Double> merits, Optional<Line> thrown, double size) {
        List<Suspect> suspects = IntStream.range(0, suspicions.length)
                .mapToObj(i -> new Suspect(line(i), suspicions[i], false))
                .toList();
        return Hints.of(suspects, merits, thrown, size).stream()
                .map(hint -> hint.ground() + " " + hint.line().number())
                .toList();
    }

    @Test
    void linesThatStandOutAreShownLikeliestFirstAndUnlikelyOnesNot() {
        assertThat(shown(new double[] {0, 5, 6, 0}, Map.of(), Optional.empty())).containsExactly("HINT 2", "HINT 1");
    }

    @Test
    void anEditThatNearlyMendsTheFaultRaisesItsLine() {
        assertThat(shown(new double[] {1, 0}, Map.of(line(1), 0.9), Optional.empty()))
                .containsExactly("HINT 1", "HINT 0");
    }

    @Test
    void manyLinesAlikeInOneMethodPointToTheMethodAfterTheLineThatThrew() {
        assertThat(shown(new double[8], Map.of(), Optional.of(line(7))))
                .containsExactly("THROWN 7", "HINT 0", "METHOD 1");
    }

    @Test
    void inAWholeProjectTwoMethodsWhoseLinesTieAreBothShown() {
        assertThat(shown(new double[20], Map.of(), Optional.empty(), 1))
                .containsExactly("METHOD 0", "METHOD 10", "HINT 0");
    }

    @Test
    void aMethodThatIsOnlyLongComesAfterTheLines() {
        double[] suspicions = new double[30];
        suspicions[29] = 0.5;

        assertThat(shown(suspicions, Map.of(), Optional.empty())).containsExactly("HINT 29", "HINT 0", "METHOD 10");
    }

    @Test
    void nothingIsShownWhereHundredsOfLinesAreAlike() {
        assertThat(shown(new double[500], Map.of(), Optional.empty())).isEmpty();
    }
}
