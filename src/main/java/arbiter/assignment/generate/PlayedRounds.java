package arbiter.assignment.generate;

import static java.util.Objects.requireNonNull;

import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.game.sample.SampleGames;
import arbiter.game.sample.Turn;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Rounds of random play that several searches share. A stored seed must keep its games. */
final class PlayedRounds {
    private static final int MOVES_A_ROUND = 500;

    private final long seed;
    private final Map<Position, Turn> turns = new HashMap<>();
    private final List<List<Position>> rounds = new ArrayList<>();

    PlayedRounds(long seed) {
        this.seed = seed;
    }

    /** @param rules those of the search that asks, which does the work if it is the first */
    List<Position> positions(int round, Rules rules) {
        while (rounds.size() <= round) {
            List<Turn> played = SampleGames.play(rules, seed + rounds.size(), MOVES_A_ROUND);
            played.forEach(turn -> turns.putIfAbsent(turn.before(), turn));
            rounds.add(played.stream()
                    .map(Turn::before)
                    .distinct()
                    .filter(rules::plausible)
                    .toList());
        }
        return rounds.get(round);
    }

    /** The first turn that was played from one of these positions. */
    Turn from(Position position) {
        return requireNonNull(turns.get(position));
    }
}
