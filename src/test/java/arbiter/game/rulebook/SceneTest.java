package arbiter.game.rulebook;

import static arbiter.testing.Boards.ids;
import static arbiter.testing.Boards.jungle;
import static arbiter.testing.Boards.move;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.api.Status;
import java.util.List;
import org.junit.jupiter.api.Test;

class SceneTest {
    private final Scene river = jungle("""
            . . # * # . .
            . . . # . . .
            . . . . . . .
            . ~ ~ . ~ ~ .
            . R ~ t ~ ~ .
            . ~ ~ . ~ ~ .
            . . . . . . .
            . . . # . . .
            . . # * # . .
            red
            """);

    @Test
    void aRuleDecidesAMoveIfItsSwitchChangesTheAnswer() {
        assertThat(ids(river.deciding(move("d5g5")))).containsExactly("leap");
        assertThat(ids(river.deciding(move("d5a5")))).containsExactly("leap-blocked");
        assertThat(ids(river.deciding(move("d5e5")))).containsExactly("only-rat-swims");
        assertThat(river.deciding(move("d5d7"))).isEmpty();
    }

    @Test
    void theNearlyLegalMovesAreThoseThatOneRuleForbids() {
        assertThat(river.nearlyLegal()).containsExactlyInAnyOrder(move("d5a5"), move("d5c5"), move("d5e5"));
    }

    @Test
    void aSceneKeepsTheMovesThatLedToItAndHasNoneAfterAnIllegalOne() {
        List<Move> moves = List.of(move("d5g5"), move("b5b6"));
        Scene later = Scene.at(river.book(), river.position(), moves).orElseThrow();

        assertThat(later.moves()).isEqualTo(moves);
        assertThat(later.start()).isEqualTo(river.position());
        assertThat(later.pieces()).containsExactly("rat", "tiger");
        assertThat(Scene.at(river.book(), river.position(), List.of(move("d5a5"))))
                .isEmpty();
    }

    @Test
    void twoMovesFromOneSceneLeadToTwoScenes() {
        assertThat(river.then(move("d5d6")).moves()).containsExactly(move("d5d6"));
        assertThat(river.then(move("d5d4")).moves()).containsExactly(move("d5d4"));
    }

    @Test
    void aRuleAboutEarlierMovesDecidesOnlyWhereTheyWereMade() {
        Scene left = jungle("""
                . . # * # . .
                . . . w . . .
                . . . . . C .
                . ~ ~ . ~ ~ .
                . ~ ~ . ~ ~ .
                . ~ ~ . ~ ~ .
                . . . . . . .
                . . . # . . .
                . . # * # . .
                red
                """).then(move("d8e8")).then(move("f7e7"));
        Scene loaded = Scene.at(left.book(), left.position());

        assertThat(ids(left.remembering())).containsExactly("trap-left");
        assertThat(ids(left.deciding(move("e8e7")))).contains("trap-left");
        assertThat(loaded.remembering()).isEmpty();
        assertThat(ids(loaded.deciding(move("e8e7")))).doesNotContain("trap-left");
    }

    @Test
    void aFinishedGameAllowsNothing() {
        Scene won = jungle("""
                . . # w # . .
                . . . # . . .
                . . . . . C .
                . ~ ~ . ~ ~ .
                . ~ ~ . ~ ~ .
                . ~ ~ . ~ ~ .
                . . . . . . .
                . . . # . . .
                . . # * # . .
                black
                """);

        assertThat(won.status()).isEqualTo(Status.RED_WINS);
        assertThat(won.legal()).isEmpty();
        assertThat(won.refusal(move("f7f8"))).contains(MoveError.GAME_OVER);
    }
}
