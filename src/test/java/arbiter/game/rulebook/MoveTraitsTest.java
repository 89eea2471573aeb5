package arbiter.game.rulebook;

import static arbiter.testing.Boards.DRAUGHTS;
import static arbiter.testing.Boards.jungle;
import static arbiter.testing.Boards.move;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.game.Board;
import java.util.List;
import org.junit.jupiter.api.Test;

class MoveTraitsTest {
    private final Scene river = jungle("""
            . . # * # . .
            . . . # . . .
            . . . . . L .
            . ~ ~ . ~ ~ .
            . R ~ t ~ ~ .
            . ~ ~ . ~ ~ .
            . . . . . l .
            . . . # . . .
            . . # * # . .
            red
            """);

    private static List<String> traits(Scene scene, String move) {
        return MoveTraits.of(scene, move(move)).stream()
                .map(trait -> trait.kind() + " " + trait.value())
                .toList();
    }

    @Test
    void aLeapOverARatToTheEdge() {
        assertThat(traits(river, "d5a5"))
                .containsExactlyInAnyOrder(
                        "SIDE red",
                        "PIECE tiger",
                        "FROM_GROUND land",
                        "TO_GROUND land",
                        "EDGE left",
                        "ONTO_EDGE any",
                        "HEADING sideways",
                        "DIRECTION left",
                        "DISTANCE far",
                        "OVER enemy",
                        "CAPTURE no");
    }

    @Test
    void aCaptureNamesItsPrey() {
        assertThat(traits(river, "f3f7")).contains("CAPTURE yes", "PREY lion", "PREY_ALIKE yes");
    }

    @Test
    void forwardsIsUpForRedAndDownForBlack() {
        assertThat(traits(river, "d5d6")).contains("HEADING forwards", "DIRECTION up", "DISTANCE one");
        assertThat(traits(river.then(move("d5d6")), "b5b4"))
                .contains("SIDE black", "HEADING forwards", "DIRECTION down", "TO_GROUND river");
    }

    @Test
    void aPieceOrPreyThatHasMovedIsNoted() {
        Scene later = river.then(move("f3e3")).then(move("f7e7"));

        assertThat(traits(later, "e3e7")).contains("MOVED piece", "MOVED prey");
        assertThat(traits(later, "d5d6")).doesNotContain("MOVED piece", "MOVED prey");
    }

    @Test
    void aMoveOffTheBoardHasOnlyASide() {
        assertThat(traits(river, "f3h3")).containsExactly("SIDE red");
    }

    @Test
    void onlyAStraightMovePassesCells() {
        Board board = DRAUGHTS.rules().board();

        assertThat(MoveTraits.between(board, board.cell("a1"), board.cell("d4")))
                .containsExactly(board.cell("b2"), board.cell("c3"));
        assertThat(MoveTraits.between(board, board.cell("a1"), board.cell("c4")))
                .isEmpty();
    }
}
