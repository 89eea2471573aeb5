package arbiter.diagnosis.survey;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.api.Game;
import arbiter.game.PieceKind;
import arbiter.game.chesslike.ChessLike;
import arbiter.game.mistakes.Mistake;
import arbiter.game.mistakes.Variation;
import arbiter.publish.demo.ExampleClass.Edit;
import arbiter.sandbox.worker.Caller;
import arbiter.testing.Fixtures;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PieceSurveyTest {
    private static final ChessLike RULES =
            (ChessLike) Fixtures.XIANGQI.reference().rules().orElseThrow();
    private static final Map<String, PieceSurvey> SURVEYS = RULES.pieces().kinds().stream()
            .collect(Collectors.toMap(
                    PieceKind::name, kind -> new PieceSurvey(RULES, kind, Fixtures.mistakes(Fixtures.XIANGQI))));

    private static List<PieceFault> survey(String piece, Supplier<Game> games) {
        return SURVEYS.get(piece)
                .of(calls -> Caller.of(games, RULES.board().squares()).run(calls))
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
general ~ rows + columns == 1 && endsInPalace() ~ rows == 1 && columns == 0 && endsInPalace() ~ refuses a legal move when it moves sideways.
general ~ rows + columns == 1 && endsInPalace() ~ rows + columns == 1 && toColumn >= 3 && toColumn <= 5 ~ outside its palace
elephant ~ !onOwnSide(toRow) ~ !onOwnSide(toRow) || toRow > row ~ refuses a legal move when
horse ~ return leg == Board.EMPTY; ~ return leg == Board.EMPTY || (red && toRow > row); ~ backwards
chariot ~ straight() && piecesBetween() == 0 ~ straight() && piecesBetween() <= 1 ~ exactly one piece stands between
chariot ~ straight() && piecesBetween() == 0 ~ straight() && piecesBetween() == 0 && rows < 5 ~ the distance is more than 4
cannon ~ straight() && piecesBetween() == screens ~ columns == 0 && piecesBetween() == screens ~ refuses a legal move when it moves sideways.
soldier ~ rows == 0 && columns == 1 && ~ rows == 0 && toColumn - column == 1 && ~ refuses a legal move when it moves towards file a.
horse ~ return horse(); ~ return true; ~ has no rule yet
""")
    void aFaultThatIsNotCataloguedIsDescribed(String piece, String right, String wrong, String told) {
        List<String> faults = survey(piece, Fixtures.inProcess(new Edit(right, wrong))).stream()
                .map(fault -> fault.text().english())
                .toList();

        assertThat(faults).hasSizeLessThanOrEqualTo(2).anyMatch(text -> text.contains(told));
    }

    @Test
    void aRightPieceGetsNoFault() {
        Supplier<Game> right = Fixtures.inProcess();
        assertThat(SURVEYS.keySet()).allMatch(piece -> survey(piece, right).isEmpty());
    }

    @Test
    void aCataloguedMistakeThatTheSurveyCanTestIsNamedAsItself() {
        assertThat(Fixtures.mistakes(Fixtures.XIANGQI).stream()
                        .filter(mistake -> SURVEYS.containsKey(mistake.topic())
                                && SURVEYS.get(mistake.topic()).canTest(mistake.id()))
                        .flatMap(mistake -> {
                            List<String> named = survey(
                                            mistake.topic(), mistake.variation().games(RULES))
                                    .stream()
                                    .map(PieceFault::mistake)
                                    .toList();
                            return Stream.of(mistake.id() + " was named " + named)
                                    .filter(any -> !named.equals(List.of(mistake.id())));
                        }))
                .isEmpty();
    }

    @Test
    void twoMistakesOfOnePieceAreBothNamed() {
        Variation both = Fixtures.mistakes(Fixtures.XIANGQI).stream()
                .filter(mistake ->
                        Set.of("soldier-retreats", "soldier-two-steps").contains(mistake.id()))
                .map(Mistake::variation)
                .reduce(Variation.NONE, Variation::and);
        assertThat(survey("soldier", both.games(RULES)))
                .extracting(PieceFault::mistake)
                .containsExactlyInAnyOrder("soldier-retreats", "soldier-two-steps");
    }
}
