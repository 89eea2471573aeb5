package arbiter.rules;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.api.InvalidBoardException;
import arbiter.api.Move;
import arbiter.testing.Shared;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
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
            assertThat(new Referee(rules)
                            .legalMoves(position).stream()
                                    .map(Move::toString)
                                    .sorted()
                                    .collect(joining(" ")))
                    .as(row[0])
                    .isEqualTo(row[2]);
            assertThat(rules.attacked(position, position.turn())).as(row[0]).isEqualTo(row[1].equals("yes"));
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
                assertThat(count(new Referee(rules), rules.files().fromFen(row[shift]), depth))
                        .as(String.join(" ", row))
                        .isEqualTo(nodes);
            }
        }
    }

    private static long count(Referee referee, Position position, int depth) {
        int[] legal = referee.legal(position);
        IntStream plies = Arrays.stream(legal);
        return depth == 1
                ? legal.length
                : (depth > 3 ? plies.parallel() : plies)
                        .mapToLong(ply -> count(referee, referee.rules().after(position, ply), depth - 1))
                        .sum();
    }
}
