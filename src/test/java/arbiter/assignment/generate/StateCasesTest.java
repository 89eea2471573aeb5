package arbiter.assignment.generate;

import static arbiter.testing.Boards.DRAUGHTS;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.api.InvalidBoardException;
import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.assignment.Plan;
import arbiter.game.Position;
import arbiter.game.Rule;
import arbiter.game.rulebook.Rulebook;
import arbiter.game.rulebook.Scene;
import arbiter.game.search.Situation;
import arbiter.sandbox.protocol.Call;
import java.util.List;
import org.junit.jupiter.api.Test;

class StateCasesTest {
    private static final Rulebook BOOK = new Rulebook(DRAUGHTS);

    /** Black's man from a1 has jumped and must jump again, so the man on g1 may not. */
    private static Scene inChain() throws InvalidBoardException {
        Position start = BOOK.rules().files().read("""
                .w......
                ........
                ........
                ........
                ...w....
                ........
                .w...w..
                b.....b.
                black
                """);
        return Scene.at(BOOK, start).then(Move.parse("a1c3"));
    }

    private static List<GameState> states() throws InvalidBoardException {
        Rule any = BOOK.named().get(0);
        return GameState.among(
                List.of(
                        new Situation(any, inChain(), List.of(Move.parse("c3c4"))),
                        new Situation(any, inChain(), List.of(Move.parse("g1e3")))),
                List.of());
    }

    private static List<Call.Op> calls(Draft draft) {
        return draft.plan().steps().stream()
                .map(step -> ((Plan.Ask) step).call().op())
                .toList();
    }

    @Test
    void onlyAMoveThatTheBoardAloneWouldAllowShowsAChain() throws InvalidBoardException {
        assertThat(states()).extracting(GameState::probe).containsExactly(Move.parse("g1e3"));
    }

    @Test
    void aSceneRefusesMovesForEachErrorThatItCanHave() throws InvalidBoardException {
        Scene scene = inChain();

        assertThat(WrongMoves.oneOfEachKind(scene).stream()
                        .map(move -> scene.refusal(move).orElseThrow())
                        .distinct())
                .containsExactlyInAnyOrder(
                        MoveError.POSITION_OUT_OF_RANGE,
                        MoveError.INVALID_FROM_POSITION,
                        MoveError.INVALID_TO_POSITION,
                        MoveError.INVALID_MOVE_PATTERN);
    }

    @Test
    void saveIsAskedBeforeAChainAndNotWithinIt() throws InvalidBoardException {
        assertThat(calls(new StateCases(states()).saves().get(0)))
                .containsOnlyOnce(Call.Op.SAVE)
                .containsSubsequence(Call.Op.SAVE, Call.Op.MOVE, Call.Op.MOVE);
    }
}
