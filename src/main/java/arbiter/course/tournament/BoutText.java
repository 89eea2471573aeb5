package arbiter.course.tournament;

import arbiter.api.Move;
import arbiter.game.Side;
import arbiter.game.rulebook.MovePoints;
import arbiter.game.rulebook.Rulebook;
import arbiter.game.rulebook.Scene;
import arbiter.game.rulebook.StatusPoints;
import arbiter.io.Message;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Says who was which side in a game, and why it ended. */
record BoutText(Rulebook book, Function<String, String> shownName) {
    private String side(Side side) {
        return Message.of("colour." + book.rules().pieces().colour(side).word()).english();
    }

    String title(Bout bout) {
        String first = shownName.apply(bout.first()) + " (" + side(Side.FIRST) + ")";
        String second = shownName.apply(bout.second()) + " (" + side(Side.SECOND) + ")";
        return bout.score() == 0.5
                ? first + " drew with " + second
                : bout.score() == 1 ? first + " beat " + second : second + " beat " + first;
    }

    /** @param end the scene after its last move */
    String why(Bout bout, Scene end) {
        String loser = side(bout.score() == 0 ? Side.FIRST : Side.SECOND);
        return switch (bout.ending()) {
            case RULES -> StatusPoints.of(end, List.of()).get(0).rule().sentence();
            case MOVE_CAP ->
                "It reached the limit on moves"
                        + (bout.score() == 0.5 ? "." : ", with " + loser + " behind by the game's evaluation.");
            case ILLEGAL_MOVE -> loser + " chose an illegal move" + illegal(bout.disputed(), end);
            case REFUSED_MOVE ->
                loser + " refused a legal move" + (bout.disputed() == null ? "." : ", " + bout.disputed() + ".");
            case CRASH -> loser + "'s program crashed.";
            case TIMEOUT -> loser + " ran out of time.";
        };
    }

    private static String illegal(@Nullable String move, Scene end) {
        if (move == null) {
            return ".";
        }
        try {
            String rule = new MovePoints(end, Move.parse(move)).answer().rule().sentence();
            return ", " + move + ". It breaks this rule: " + rule;
        } catch (IllegalArgumentException offTheBoard) {
            return ", with a square off the board.";
        }
    }
}
