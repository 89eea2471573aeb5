package arbiter.play;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.api.Status;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.games.Games;
import arbiter.io.Message;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class BrokenRuleTest {
    private static final Rules DRAUGHTS = Games.named("draughts").orElseThrow();

    private static Position after(String... moves) {
        Position position = DRAUGHTS.opening();
        for (String move : moves) {
            position = DRAUGHTS.after(position, Move.parse(move));
        }
        return position;
    }

    private static String named(
            Position before, String move, Optional<MoveError> refusal, Position left, Status status) {
        return new BrokenRule(DRAUGHTS, List.of(before), Move.parse(move))
                .shownBy(new StudentRules.Answer(refusal, new Match.Moment(left, status)))
                .map(Message::english)
                .orElse("");
    }

    @Test
    void aMoveThatIsWronglyRefusedNamesTheRuleThatAllowsIt() {
        assertThat(named(after(), "c3d4", Optional.of(MoveError.INVALID_MOVE_PATTERN), after(), Status.BLACK_TURN))
                .startsWith("A man steps");
        Position before = after("c3d4", "f6e5");
        assertThat(named(before, "d4f6", Optional.of(MoveError.INVALID_MOVE_PATTERN), before, Status.BLACK_TURN))
                .startsWith("A piece captures by jumping");
    }

    @Test
    void aMoveThatIsWronglyMadeNamesTheRuleThatForbidsIt() {
        Position before = after("c3d4", "f6e5");
        assertThat(named(before, "a3b4", Optional.empty(), before, Status.WHITE_TURN))
                .contains("must do so");
    }

    @Test
    void aWrongBoardNamesTheRuleThatExplainsItAndNoOther() {
        Position before = after("c3d4", "f6e5");
        Position kept = after("c3d4", "f6e5", "d4f6").with(DRAUGHTS.board().cell("e5"), 'w');
        assertThat(named(before, "d4f6", Optional.empty(), kept, Status.WHITE_TURN))
                .contains("is removed");
        assertThat(named(before, "d4f6", Optional.empty(), after(), Status.WHITE_TURN))
                .isEmpty();
    }
}
