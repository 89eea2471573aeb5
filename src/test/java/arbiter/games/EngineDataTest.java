package arbiter.games;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.api.InvalidBoardException;
import arbiter.api.Move;
import arbiter.game.LegalMove;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.testing.Fixtures;
import arbiter.testing.Shared;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares the reference with independent engines. {@code -Dnodes=N} raises the size of the move counts checked. */
class EngineDataTest {
    private static final long MOST_NODES = Long.getLong("nodes", 1_500_000);

    private static Rules rules(String game) {
        return Games.named(game.equals("xiangqi") ? "xiangqi-standard" : game).orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(strings = {"xiangqi", "chess", "glinski", "mccooey", "shafran"})
    void everyLegalMoveAndCheckMatches(String game) throws InvalidBoardException {
        Rules rules = rules(game);
        List<String[]> rows = Shared.table("rules-data/" + game + "-legal-moves.tsv");
        assertThat(rows).isNotEmpty();
        for (String[] row : rows) {
            Position position = rules.files().fromFen(row[0]);
            assertThat(rules.moves(position).stream()
                            .map(LegalMove::move)
                            .map(Move::toString)
                            .sorted()
                            .collect(joining(" ")))
                    .as(row[0])
                    .isEqualTo(row[2]);
            assertThat(rules.checked(position).isPresent()).as(row[0]).isEqualTo(row[1].equals("yes"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"xiangqi", "chess", "hex"})
    void moveCountsMatch(String file) throws InvalidBoardException {
        int shift = file.equals("hex") ? 1 : 0;
        for (String[] row : Shared.table("rules-data/perft-" + file + ".tsv")) {
            Rules rules = rules(shift == 1 ? row[0] : file);
            int depth = Integer.parseInt(row[shift + 1]);
            long nodes = Long.parseLong(row[shift + 2]);
            if (nodes <= MOST_NODES || (file.equals("xiangqi") && depth <= 4)) {
                assertThat(Fixtures.moveCount(rules, rules.files().fromFen(row[shift]), depth))
                        .as(String.join(" ", row))
                        .isEqualTo(nodes);
            }
        }
    }
}
