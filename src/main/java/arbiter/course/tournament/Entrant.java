package arbiter.course.tournament;

import arbiter.game.Level;
import arbiter.game.Rules;
import java.time.Duration;
import java.util.Locale;
import java.util.function.Supplier;

/**
 * Someone who plays.
 *
 * @param fingerprint changes when their play could
 */
record Entrant(String id, String name, String fingerprint, boolean student, Supplier<Player> players) {
    static Entrant of(Level level, Rules rules, Duration limit) {
        String id = "arbiter:" + level.name().toLowerCase(Locale.ROOT);
        return new Entrant(
                id,
                "",
                id,
                false,
                () -> (history, moves) -> rules.choose(
                                history,
                                level,
                                moves.hashCode(),
                                limit.multipliedBy(4).dividedBy(5))
                        .orElseThrow());
    }
}
