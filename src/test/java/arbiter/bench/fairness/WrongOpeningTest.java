package arbiter.bench.fairness;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.publish.demo.ExampleClass.Edit;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A program with no {@code load} can only be tried from the opening that it has. */
class WrongOpeningTest {
    private static final Settings TUNED = new Settings(List.of(12), List.of(1), 1, 0, 0, false);

    private static Map<String, BigDecimal> losses(String game, Function<List<Fault>, List<Edit>> edits) {
        GameBench bench = new GameBench(BenchGame.named(game), TUNED);
        return FaultsWithoutLoad.grade(bench, edits.apply(bench.game().faults(TUNED.batches())))
                .lossesBeyond(FaultsWithoutLoad.grade(bench, List.of()));
    }

    @ParameterizedTest
    @CsvSource({
        "othello, opening-colours-swapped, opening",
        "othello, white-starts, first-turn",
        "draughts, white-two-rows, opening",
        "othello, opening-colours-swapped play-restarts-game, opening move-files"
    })
    void eachFaultIsChargedToItsOwnRequirementAlone(String game, String faults, String requirements) {
        assertThat(losses(game, named(faults.split(" ")))).containsOnlyKeys(requirements.split(" "));
    }

    private static Function<List<Fault>, List<Edit>> named(String... ids) {
        return all -> Fault.editsOf(
                all.stream().filter(one -> List.of(ids).contains(one.id())).toList());
    }

    @Test
    void aRuleThatIsBrokenAtTimesIsStillFoundFromThere() {
        assertThat(losses("draughts", named("white-two-rows", "no-crown-after-jump")))
                .containsKey("crowning")
                .doesNotContainKeys("man", "jumps");
    }

    @Test
    void aReasonIsGivenForTheBoardThatTheProgramPlaysOn() {
        GameBench bench = new GameBench(BenchGame.named("draughts"), TUNED);
        List<Edit> edits =
                named("white-two-rows", "king-slides").apply(bench.game().faults(TUNED.batches()));

        assertThat(FaultsWithoutLoad.grade(bench, edits).notPassed())
                .filteredOn(one -> one.requirement().equals("king") && one.blockedBy() == null)
                .extracting(one -> one.message().english())
                .isNotEmpty()
                .allMatch(text -> text.contains("The king cannot go from"));
    }

    @Test
    void anOpeningThatIsOnlyShownWronglyIsNotPlayedFrom() {
        Edit mirrored = new Edit(
                "Board.letter(board.cells[square.rank() - 1][square.file() - 'a'])",
                "Board.letter(board.cells[square.rank() - 1]['h' - square.file()])");

        assertThat(losses("othello", all -> List.of(mirrored)))
                .containsKey("opening")
                .doesNotContainKeys("placing", "passing", "turns");
    }
}
