package arbiter.game.search;

import static arbiter.testing.Boards.DRAUGHTS;
import static arbiter.testing.Boards.move;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.game.Board;
import arbiter.game.Example;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.game.sample.SampleGames;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EditsTest {
    private static final Rules RULES = DRAUGHTS.rules();
    private static final Board BOARD = RULES.board();
    private static final Position START = RULES.opening();

    private final Edits edits = new Edits(RULES, new Habitat(RULES, SampleGames.play(RULES, 1, 600)), new Random(1));

    private static List<Integer> occupied(Position position) {
        return IntStream.range(0, BOARD.size())
                .filter(cell -> !position.isEmpty(cell))
                .boxed()
                .toList();
    }

    @Test
    void aPieceIsPutOnlyOnADarkSquare() {
        Position position = Position.empty(BOARD, Side.FIRST);
        for (int i = 0; i < 100; i++) {
            position = edits.about(position, List.of(BOARD.cell("d4"), BOARD.cell("d5")));
        }

        assertThat(occupied(position))
                .contains(BOARD.cell("d4"))
                .allMatch(cell -> (BOARD.x(cell) + BOARD.y(cell)) % 2 == 0);
    }

    @Test
    void changesAddPiecesRemoveThemAndSwapTheSides() {
        List<Position> changed = Stream.generate(() -> edits.any(START, List.of(BOARD.cell("d4"))))
                .limit(200)
                .toList();

        assertThat(changed).extracting(one -> occupied(one).size()).contains(23, 24, 25);
        assertThat(changed).extracting(Position::turn).contains(Side.FIRST, Side.SECOND);
    }

    @Test
    void thinningLeavesAFewPiecesWhereTheyStood() {
        Position thin = edits.thinned(START);

        assertThat(occupied(thin)).hasSizeBetween(1, 12).allMatch(cell -> thin.at(cell) == START.at(cell));
    }

    @Test
    void hemmingInLeavesFewerThanTheOpeningsSevenMoves() {
        assertThat(RULES.moves(edits.hemmedIn(START, 1))).hasSizeLessThan(7);
    }

    @Test
    void aMoveTakenBackLeadsToThePositionAgain() {
        Position after = RULES.after(START, move("a3b4"));
        Example back = edits.takenBack(after).orElseThrow();

        assertThat(back.start()).isEqualTo(START);
        assertThat(back.moves()).containsExactly(move("a3b4"));
        assertThat(edits.takenBack(START)).isEmpty();
    }

    @Test
    void aJumpIsAboutItsTwoSquaresAndTheOneBetween() {
        assertThat(edits.cells(move("c3e5"))).containsOnly(BOARD.cell("c3"), BOARD.cell("d4"), BOARD.cell("e5"));
        assertThat(edits.cells(move("h2i3"))).isEmpty();
    }
}
