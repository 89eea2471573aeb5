package arbiter.games.othello;

import static java.util.stream.Collectors.joining;

import arbiter.game.Position;
import arbiter.game.Topic;
import arbiter.game.mistakes.Catalogue;
import arbiter.game.mistakes.Layers;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** The slips in Othello that no named rule gives. */
final class OthelloMistakes {

    private OthelloMistakes() {}

    static void addTo(Catalogue all) {
        all.add(
                "othello-opening-swapped",
                Topic.SETUP,
                Layers.starting((opening, old) -> Position.of(
                        Othello.BOARD, StringUtils.replaceChars(opening.letters(), "bw", "wb"), opening.turn())));

        all.add(
                "othello-undo-keeps-turned",
                Topic.UNDO,
                Layers.undoing((restored, undone) -> Position.of(
                        Othello.BOARD,
                        IntStream.range(0, Othello.BOARD.size())
                                .mapToObj(cell ->
                                        String.valueOf(restored.isEmpty(cell) ? Position.EMPTY : undone.at(cell)))
                                .collect(joining()),
                        restored.turn())));
    }
}
