package arbiter.game.search;

import static arbiter.testing.Boards.DRAUGHTS;
import static arbiter.testing.Boards.JUNGLE;
import static arbiter.testing.Boards.draughts;
import static arbiter.testing.Boards.move;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.game.Board;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.game.rulebook.Scene;
import arbiter.game.sample.SampleGames;
import arbiter.games.Games;
import java.util.List;
import org.junit.jupiter.api.Test;

class HabitatTest {
    private static final Rules RULES = JUNGLE.rules();
    private static final Board BOARD = RULES.board();

    private static Habitat afterPlay(Rules rules) {
        return new Habitat(rules, SampleGames.play(rules, 1, 300));
    }

    @Test
    void aPieceCanStandOnlyWhereItHasBeenSeen() {
        Habitat habitat = new Habitat(RULES, List.of());
        Position after = RULES.after(RULES.opening(), move("c3d3"));

        assertThat(habitat.holds(RULES.opening())).isTrue();
        assertThat(habitat.holds(after)).isFalse();
        habitat.learn(RULES.opening(), move("c3d3"), after);
        assertThat(habitat.holds(after)).isTrue();
        assertThat(habitat.canStand('e', BOARD.cell("d3"))).isFalse();
        assertThat(habitat.holds(after.with(BOARD.cell("c3"), 'w')))
                .as("two red wolves")
                .isFalse();
    }

    @Test
    void piecesAreTakenAwayOnlyWherePlayTakesThemAndPlacedDiscsAreNeverEdited() {
        Habitat draughts = afterPlay(DRAUGHTS.rules());
        Habitat othello = afterPlay(Games.named("othello").orElseThrow());

        assertThat(draughts.allowsEdits()).isTrue();
        assertThat(draughts.allowsFewerPieces()).isTrue();
        assertThat(new Habitat(RULES, List.of()).allowsFewerPieces()).isFalse();
        assertThat(othello.allowsEdits()).isFalse();
        assertThat(othello.allowsFewerPieces()).isFalse();
    }

    @Test
    void aBoardOnWhichEitherSideHasLostIsNotLoaded() {
        Habitat habitat = new Habitat(RULES, List.of());
        Position alone = Position.empty(BOARD, Side.FIRST).with(BOARD.cell("a1"), 't');

        assertThat(habitat.loaded(alone)).isEmpty();
        assertThat(habitat.loaded(alone.with(BOARD.cell("a9"), 'L'))).isPresent();
    }

    @Test
    void aBoardFileLosesWhichPieceMustJumpOn() {
        Habitat habitat = new Habitat(DRAUGHTS.rules(), List.of());
        Scene start = draughts("""
                . . . . . . . .
                . . . . . . . .
                . . . . . w . .
                . . . . . . . .
                . . . w . . . .
                . . b . . . . .
                . . . . . w . .
                . . . . . . b .
                black
                """);
        Position halfWay = start.then(move("c3e5")).position();

        assertThat(habitat.loadedWhole(start.position())).contains(start.position());
        assertThat(habitat.loaded(halfWay)).isPresent();
        assertThat(habitat.loadedWhole(halfWay)).isEmpty();
    }
}
