package arbiter.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arbiter.api.IllegalMoveException;
import arbiter.api.InvalidBoardException;
import arbiter.api.InvalidMoveFileException;
import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.api.SkippedMove;
import arbiter.api.Square;
import arbiter.game.Board;
import arbiter.game.Position;
import arbiter.game.ReferenceGame;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.testing.Fixtures;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class RulesTest {
    private static ReferenceGame game(String name) {
        return new ReferenceGame(Games.named(name).orElseThrow());
    }

    static List<String> games() {
        return Games.NAMES;
    }

    @ParameterizedTest
    @MethodSource("games")
    void randomGamesSurviveSavingAndUndoing(String name) throws Exception {
        Random random = new Random(1);
        for (int round = 0; round < 5; round++) {
            ReferenceGame game = game(name);
            ReferenceGame copy = game(name);
            Deque<String> saves = new ArrayDeque<>();
            List<String> steps = new ArrayList<>();
            while (!game.over() && saves.size() < 120) {
                // No file says which piece of draughts must jump on.
                Position saved = name.equals("draughts") ? game.position().remembering(null) : game.position();
                copy.load(game.save());
                assertThat(copy.position()).isEqualTo(saved);
                assertThat(game.rules().files().fromFen(game.rules().files().toFen(game.position())))
                        .isEqualTo(saved);
                saves.push(game.save());
                Move move =
                        game.legalMoves().get(random.nextInt(game.legalMoves().size()));
                steps.add(game.rules().files().step(move, game.position().turn()));
                game.move(move);
            }
            copy.newGame();
            assertThat(copy.play(game.rules().files().moveFile(steps))).isEmpty();
            assertThat(copy.position()).isEqualTo(game.position());
            while (game.undo()) {
                assertThat(game.save()).isEqualTo(saves.pop());
            }
            assertThat(saves).isEmpty();
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void aDamagedBoardIsLoadedOrRefusedAndNothingElse(String name) {
        Random random = new Random(2);
        ReferenceGame game = game(name);
        String good = game.save();
        for (int i = 0; i < 2000; i++) {
            StringBuilder text = new StringBuilder(good);
            int at = random.nextInt(text.length());
            text.replace(
                    at,
                    at + random.nextInt(3),
                    List.of("", "\n", "9", "/", " ", "@", "-", "#", "K", "车").get(random.nextInt(10)));
            Position before = game.position();
            try {
                game.load(text.toString());
            } catch (InvalidBoardException refused) {
                assertThat(game.position()).isEqualTo(before);
            }
        }
    }

    @Test
    void aBoardSavedOnWindowsLoadsLikeACleanOne() throws InvalidBoardException {
        ReferenceGame game = game("xiangqi");
        game.load("\uFEFFMy game\r\n"
                + game.save().replace("LAST_MOVER=BLACK", "last_mover = red ").replace("\n", " \r\n\r\n"));
        assertThat(game.position()).isEqualTo(game.rules().opening().with(Side.SECOND));
    }

    @ParameterizedTest
    @CsvSource({
        "=BLACK, =BLUE, INVALID_HEADER at line 1",
        "CHEAG, CHEXG, UNKNOWN_PIECE at line 4",
        "-\\n, --\\n, INVALID_DIMENSION at line 9"
    })
    void aBoardErrorNamesItsLine(String good, String bad, String error) {
        ReferenceGame game = game("xiangqi");
        String text = game.save().replace(good.translateEscapes(), bad.translateEscapes());
        assertThatThrownBy(() -> game.load(text)).hasMessage(error);
    }

    @Test
    void aBoardFileIsNoMoveFileButOneBadLineIsOnlySkipped() throws InvalidMoveFileException {
        ReferenceGame game = game("xiangqi");
        assertThatThrownBy(() -> game.play(game.save())).isInstanceOf(InvalidMoveFileException.class);
        assertThat(game.play("@TOTAL_STEP=2\n@@\n\nresign\n1 1 1 2\n"))
                .containsExactly(new SkippedMove(1, MoveError.MALFORMED_STEP));
    }

    @ParameterizedTest
    @CsvSource({"d6, d6e8", "d5, d5e7"})
    void aShafranPawnIsTakenOnEitherCellThatItPassed(String taker, String capture) throws IllegalMoveException {
        ReferenceGame game = game("shafran");
        Board board = game.rules().board();
        game.start(game.position().with(board.cell(taker), 'P').with(Side.SECOND));

        game.move(Move.parse("e9e6"));
        game.move(Move.parse(capture));

        assertThat(game.pieceAt(Square.parse("e6"))).isEqualTo('.');
    }

    /** Counts from the opening: the Chess Programming Wiki's for chess and Xiangqi, Aart Bik's for Othello, and those of independent engines for the hexagonal games. */
    @ParameterizedTest
    @CsvSource({
        "xiangqi-standard, 44 1920 79666",
        "chess, 20 400 8902",
        "glinski, 51 2586 137858",
        "mccooey, 31 947 33307",
        "shafran, 42 1706 75494",
        "othello, 4 12 56 244 1396 8200 55092"
    })
    void publishedMoveCountsHold(String name, String counts) {
        Rules rules = game(name).rules();
        assertThat(IntStream.rangeClosed(1, counts.split(" ").length)
                        .mapToObj(depth -> "" + Fixtures.moveCount(rules, rules.opening(), depth)))
                .containsExactly(counts.split(" "));
    }
}
