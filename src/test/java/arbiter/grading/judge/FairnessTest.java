package arbiter.grading.judge;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.api.Game;
import arbiter.grading.ledger.LedgerKeeper;
import arbiter.grading.score.CaseResult;
import arbiter.grading.score.Examination;
import arbiter.grading.score.Result;
import arbiter.grading.score.Scorer;
import arbiter.grading.score.Verdict;
import arbiter.io.Message;
import arbiter.publish.demo.ExampleClass.Edit;
import arbiter.testing.Fixtures;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The bounds on what a fault may cost under the Xiangqi rubric. */
class FairnessTest {
    private static final LedgerKeeper KEEPER = new LedgerKeeper(Fixtures.XIANGQI);

    private static Result result(Supplier<Game> games) {
        List<CaseResult> cases = KEEPER.inProcess(games).results();
        return new Scorer(Fixtures.XIANGQI)
                .score(
                        "test",
                        new Examination(
                                Verdict.GRADED,
                                Message.none(),
                                Message.none(),
                                "",
                                List.of(),
                                List.of(),
                                List.of(),
                                cases,
                                List.of()));
    }

    private static Result result(Edit... edits) {
        return result(Fixtures.inProcess(edits));
    }

    private static double task(Result result, String id) {
        return result.tasks().stream()
                .filter(task -> task.id().equals(id))
                .findFirst()
                .orElseThrow()
                .score()
                .doubleValue();
    }

    private static Edit start(String method, String code) {
        return new Edit(method + " {", method + " { if (board != null) { " + code + " }");
    }

    private static Edit load(String code) {
        return start("load(String boardFile) throws InvalidBoardException", code);
    }

    private static Edit move(String code) {
        return start("move(Move move) throws IllegalMoveException", code);
    }

    @Test
    void aProgramThatSettlesEveryOpenPointTheOtherWayLosesNothing() {
        Result contrary = result(
                new Edit(
                        "if (body.size() != 11) {",
                        "if (!body.contains(RIVER)) { throw new InvalidBoardException(BoardError.RIVER_MISSING, 0); } if (body.size() != 11) {"),
                new Edit("BoardError.SPACE_MISSING", "BoardError.INVALID_DIMENSION"),
                new Edit(
                        "BoardError.INVALID_CHESS_AMOUNT, 0",
                        "count == 0 ? BoardError.INVALID_PLACEMENT : BoardError.INVALID_CHESS_AMOUNT, 7"),
                new Edit("MoveError.GAME_OVER", "MoveError.INVALID_FROM_POSITION"),
                new Edit("if (!Board.contains(from) || !Board.contains(to)) {", """
                        if (from.equals(to)) { return MoveError.INVALID_MOVE_PATTERN; }
                        if (!Board.contains(from) || !Board.belongsTo(board.get(from), redToMove)) { return MoveError.INVALID_FROM_POSITION; }
                        if (!Board.contains(to)) {"""),
                new Edit("board = file.board();", """
                        Board read = file.board();
                        if (boardFile.contains("\\r") || !boardFile.contains("@@\\n\\n") || new Pieces(read, read.general(true), read.general(false)).allowed()) {
                            throw new InvalidBoardException(arbiter.api.BoardError.INVALID_PLACEMENT, 0);
                        }
                        board = read;"""),
                new Edit(
                        "!file.header.containsKey(\"TOTAL_STEP\")",
                        "!String.valueOf(file.body.size()).equals(file.header.get(\"TOTAL_STEP\"))"),
                new Edit("return text.toString();", "return \"# mine\\n@BY=ME\\n\" + text.toString().strip();"));

        assertThat(contrary.failures()).isEmpty();
        assertThat(contrary.score()).isEqualByComparingTo("72");
    }

    @Test
    void leavingOutTheBonusCostsOnlyTheBonus() {
        Result result = result(Stream.of("targets(Square from)", "inCheck()", "undo()", "chooseMove()")
                .map(method -> start(method, "throw new UnsupportedOperationException();"))
                .toArray(Edit[]::new));

        assertThat(result.score()).isEqualByComparingTo("60");
        assertThat(result.failures()).isEmpty();
    }

    private static double requirement(Result result, String id) {
        return result.tasks().stream()
                .flatMap(task -> task.requirements().stream())
                .filter(one -> one.id().equals(id))
                .findFirst()
                .orElseThrow()
                .score()
                .doubleValue();
    }

    private static double base(Result result) {
        return task(result, "init") + task(result, "files") + task(result, "play");
    }

    @ParameterizedTest
    @CsvSource({
        "general, false", "advisor, false", "elephant, false", "horse, false", "chariot, false", "cannon, false",
                "soldier, false",
        "general, true", "advisor, true", "elephant, true", "horse, true", "chariot, true", "cannon, true",
                "soldier, true"
    })
    void aPieceThatGoesNowhereOrAnywhereCostsItsRequirement(String piece, String answer) {
        Result result = result(new Edit("return " + piece + "();", "return " + answer + ";"));
        assertThat(requirement(result, piece)).isZero();
        assertThat(base(result)).isBetween(52.0, 57.0);
    }

    @Test
    void aBrokenSaveOrPlayOrLoadCostsOnlyItsShare() {
        assertThat(result(start("save()", "return null;")).score()).isEqualByComparingTo("68");
        assertThat(result(start("play(String moveFile) throws InvalidMoveFileException", "return null;"))
                        .score())
                .isEqualByComparingTo("67");
        for (String code : List.of(
                "throw new IllegalStateException();",
                "return;",
                "throw new InvalidBoardException(arbiter.api.BoardError.INVALID_CHESS_AMOUNT, 0);")) {
            assertThat(base(result(load(code)))).as(code).isBetween(46.0, 49.0);
        }
    }

    @Test
    void aStatusThatNeverChangesCostsNoPiece() {
        Result result = result(start("status()", "return Status.RED_TURN;"));
        assertThat(Stream.of("general", "horse", "cannon", "soldier"))
                .allMatch(piece -> requirement(result, piece) == 3);
        assertThat(requirement(result, "turns")).isLessThan(4);
    }

    @Test
    void aMisplacedPieceInTheOpeningIsChargedThereAndNotInEveryGame() {
        Result result = result(new Edit("\"s.s.s.s.s\"", "\"s.s.s.s..\""));
        assertThat(task(result, "init")).isLessThan(10);
        assertThat(result.score().doubleValue() - task(result, "init"))
                .isEqualTo(62, org.assertj.core.data.Offset.offset(0.001));
    }

    @Test
    void doingNothingEarnsNothing() {
        Result refusing = result(
                load("throw new InvalidBoardException(arbiter.api.BoardError.INVALID_CHESS_AMOUNT, 0);"),
                move("throw new IllegalMoveException(MoveError.INVALID_MOVE_PATTERN);"));
        assertThat(task(refusing, "play") + requirement(refusing, "loading") + requirement(refusing, "refusing"))
                .isZero();
        assertThat(task(result(move("return;"), load("return;")), "play")).isZero();
    }
}
