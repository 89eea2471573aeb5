package arbiter.games;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.api.Move;
import arbiter.api.Square;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.game.Side;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MoreGamesTest {
    private static final Rules DRAUGHTS = Games.named("draughts").orElseThrow();
    private static final Rules JUNGLE = Games.named("jungle").orElseThrow();

    private static long turns(Position position, int depth) {
        return depth == 0
                ? 1
                : DRAUGHTS.moves(position).stream()
                        .map(legal -> DRAUGHTS.after(position, legal.move()))
                        .mapToLong(next -> turns(next, next.turn() == position.turn() ? depth : depth - 1))
                        .sum();
    }

    /** Aart Bik's counts (2012), in which a whole chain is one move. */
    @Test
    void draughtsHasThePublishedMoveCounts() {
        assertThat(IntStream.rangeClosed(1, 8).mapToLong(depth -> turns(DRAUGHTS.opening(), depth)))
                .containsExactly(7L, 49L, 302L, 1469L, 7361L, 36_768L, 179_740L, 845_931L);
    }

    @ParameterizedTest
    @CsvSource({
        "la4 Cg9, a4d4, true",
        "la4 Rb4, a4d4, false",
        "tb3 Cb7, b3b7, true",
        "rb4 Ea4, b4a4, false",
        "ra3 Ea4, a3a4, true",
        "ea3 Ra4, a3a4, false",
        "cc2 Ld2, c2d2, true",
        "cc8 Ld8, c8d8, false",
        "dd2, d2d1, false",
        "da4, a4b4, false",
        "da3 Wa4, a3a4, false"
    })
    void jungleFollowsItsHandout(String pieces, String move, boolean legal) {
        Position position = Position.empty(JUNGLE.board(), Side.FIRST);
        for (String piece : pieces.split(" ")) {
            position = position.with(Square.parse(piece.substring(1)), piece.charAt(0));
        }
        assertThat(JUNGLE.refusal(position, Move.parse(move)).isEmpty()).isEqualTo(legal);
    }

    @Test
    void redHasTwentyFourFirstMovesInJungle() {
        assertThat(JUNGLE.moves(JUNGLE.opening())).hasSize(24);
    }
}
