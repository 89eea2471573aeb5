package arbiter.course.tournament;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One finished game, as its file holds it.
 *
 * @param moves from the opening position, the seeded ones first
 * @param score the first player's: 1, 0.5 or 0
 * @param disputed the move that lost it by being illegal or refused; none in a file of an earlier release
 */
public record Bout(
        int round,
        String first,
        String second,
        List<String> moves,
        double score,
        Ending ending,
        @Nullable String disputed) {
    /** Every ending but the first two is the loser's fault. */
    public enum Ending {
        RULES,
        MOVE_CAP,
        ILLEGAL_MOVE,
        REFUSED_MOVE,
        CRASH,
        TIMEOUT
    }

    boolean has(String id) {
        return first.equals(id) || second.equals(id);
    }

    double scoreOf(String id) {
        return first.equals(id) ? score : 1 - score;
    }

    String opponentOf(String id) {
        return first.equals(id) ? second : first;
    }

    boolean forfeitedBy(String id) {
        return ending.compareTo(Ending.MOVE_CAP) > 0 && scoreOf(id) == 0;
    }
}
