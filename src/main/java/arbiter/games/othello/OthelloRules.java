package arbiter.games.othello;

import arbiter.game.Rule;
import arbiter.game.mistakes.HouseRule;
import java.util.List;

/** The named rules of Othello. */
final class OthelloRules {
    static final Rule CLOSES_LINE = Rule.of(
            "closes-line",
            "placing",
            4,
            "A disc must close a line: a straight run of the other colour's discs that starts next to it.");
    static final Rule OWN_DISC_CLOSES = Rule.of(
            "own-disc-closes",
            "placing",
            2,
            "A line is closed only by one of the mover's own discs at its far end, and not by an empty square or the edge.");
    static final Rule STRAIGHT_LINES =
            Rule.of("straight-lines", "placing", 2, "A line may run along a rank or a file.");
    static final Rule DIAGONAL_LINES = Rule.of("diagonal-lines", "placing", 2, "A line may run along a diagonal.");
    static final Rule LONG_LINES = Rule.of("long-lines", "placing", 2, "A line may be of any length.");
    static final Rule TURNS_OVER =
            Rule.of("turns-over", "turning", 4, "The discs of a closed line turn over, and no others.");
    static final Rule TURNS_WHOLE_LINE =
            Rule.of("turns-whole-line", "turning", 2, "Every disc of a closed line turns over, however long the line.");
    static final Rule TURNS_EVERY_LINE =
            Rule.of("turns-every-line", "turning", 2, "If a disc closes several lines, all of them turn over.");
    static final Rule PASS = Rule.of(
            "pass",
            "passing",
            4,
            "Passing is automatic: if the next side cannot place a disc, the same side is to move again.");
    static final Rule MOST_DISCS_WIN = Rule.of(
            "most-discs-win",
            "ending",
            6,
            "When neither side can place a disc, the game is over and the side with more discs wins.");
    static final Rule ENDS_BEFORE_FULL =
            Rule.of("ends-before-full", "ending", 2, "The game ends that way even if empty squares are left.");
    static final Rule EQUAL_DISCS_DRAW =
            Rule.of("equal-discs-draw", "ending", 1, "If both sides then have as many discs, the game is drawn.");

    static final Rule SHORT_LINES = HouseRule.switchFor("short-lines");
    static final Rule FEWEST_WINS = HouseRule.switchFor("fewest-wins");

    static final List<Rule> ALL = List.of(
            CLOSES_LINE,
            OWN_DISC_CLOSES,
            STRAIGHT_LINES,
            DIAGONAL_LINES,
            LONG_LINES,
            TURNS_OVER,
            TURNS_WHOLE_LINE,
            TURNS_EVERY_LINE,
            PASS,
            MOST_DISCS_WIN,
            ENDS_BEFORE_FULL,
            EQUAL_DISCS_DRAW);

    private OthelloRules() {}
}
