package arbiter.game.chesslike;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.api.IllegalMoveException;
import arbiter.api.InvalidBoardException;
import arbiter.api.Move;
import arbiter.game.Level;
import arbiter.game.ReferenceGame;
import arbiter.game.Rules;
import arbiter.games.Games;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SearchTest {
    private static final Duration NO_HURRY = Duration.ofMinutes(5);

    @ParameterizedTest
    @CsvSource({
        "chess, 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1, a1a8",
        "chess, r3k3/8/8/1N6/8/8/7P/4K3 w - - 0 1, b5c7",
        "xiangqi, 4k4/9/9/9/9/9/9/9/R8/4K4 w, e1e10"
    })
    void findsTheMateTheForkAndTheGeneral(String game, String fen, String best) throws InvalidBoardException {
        Rules rules = Games.named(game).orElseThrow();
        assertThat(rules.choose(List.of(rules.files().fromFen(fen)), Level.MEDIUM, 1, NO_HURRY))
                .contains(Move.parse(best));
    }

    @ParameterizedTest
    @MethodSource("arbiter.games.RulesTest#games")
    void playsLegalMovesInEveryGame(String name) throws IllegalMoveException {
        ReferenceGame game = new ReferenceGame(Games.named(name).orElseThrow());
        for (Level level : List.of(Level.EASY, Level.MEDIUM, Level.HARD, Level.EASY)) {
            game.move(game.rules()
                    .choose(game.history(), level, 1, Duration.ofMillis(50))
                    .orElseThrow());
        }
        assertThat(game.history()).hasSize(5);
    }

    @Test
    void anInterruptCancelsIt() {
        Rules rules = Games.named("xiangqi").orElseThrow();
        Thread.currentThread().interrupt();
        Optional<Move> move = rules.choose(List.of(rules.opening()), Level.HARD, 1, NO_HURRY);

        assertThat(Thread.interrupted()).isTrue();
        assertThat(move).isEmpty();
    }
}
