package arbiter.games.darkchess;

import arbiter.game.Rule;
import arbiter.game.model.Switches;
import java.util.List;

/** The named rules of Dark Chess, and the moves that they allow. A board is 32 letters, row by row. */
final class DarkRules {
    static final int ROWS = 4;
    static final int COLUMNS = 8;
    static final char FACE_DOWN = '?';
    static final char EMPTY = '.';

    static final Rule REVEAL = Rule.of(
            "reveal",
            "revealing",
            3,
            "A side may reveal any piece that is face down. It becomes the piece that is given.");
    static final Rule ONLY_FACE_DOWN = Rule.of(
            "only-face-down",
            "revealing",
            1,
            "Revealing anything else is refused: a piece that is face up, an empty square, or a square off the board.");
    static final Rule COLOURS = Rule.of(
            "colours",
            "revealing",
            2,
            "Whoever reveals the first piece plays its colour, so it is then the other colour's turn.");
    private static final Rule STEP =
            Rule.of("step", "moving", 4, "A piece steps onto an empty square next to it: up, down, left or right.");
    private static final Rule ONE_STEP = Rule.of(
            "one-step",
            "moving",
            2,
            "No piece goes diagonally or further than one square, but for a cannon that takes.");
    private static final Rule OWN_PIECE =
            Rule.of("own-piece", "moving", 1, "A side moves only pieces of its own colour.");
    static final Rule ON_THE_BOARD = Rule.of(
            "real-move", "moving", 1, "A move must go from a piece that is face up to another square of the board.");
    private static final Rule TAKE = Rule.of(
            "take",
            "taking",
            3,
            "A piece other than a cannon takes a weaker enemy by stepping onto it. From the strongest: general, advisor, elephant, chariot, horse, cannon, soldier.");
    private static final Rule EQUAL =
            Rule.of("equal", "taking", 1, "A piece other than a cannon also takes an enemy of its own kind by a step.");
    private static final Rule NO_STRONGER =
            Rule.of("no-stronger", "taking", 2, "A step onto a stronger enemy is refused.");
    private static final Rule ONLY_ENEMIES = Rule.of(
            "only-enemies", "taking", 1, "A step onto one's own piece, or onto one that is face down, is refused.");
    private static final Rule SOLDIER = Rule.of("soldier", "taking", 1, "As an exception, a soldier takes a general.");
    private static final Rule GENERAL = Rule.of("general", "taking", 1, "A general cannot take a soldier.");
    private static final Rule JUMP = Rule.of(
            "jump",
            "cannon",
            3,
            "A cannon takes an enemy of any kind along a row or column, at any distance, by jumping one piece, face up or down.");
    private static final Rule ONE_SCREEN =
            Rule.of("one-screen", "cannon", 2, "A cannon takes only over exactly one piece, so never by a step.");
    private static final Rule IN_LINE =
            Rule.of("in-line", "cannon", 1, "A cannon takes nothing outside its own row and column.");
    private static final Rule ONLY_TO_TAKE =
            Rule.of("only-to-take", "cannon", 1, "A cannon jumps only onto an enemy that is face up.");
    static final Rule NO_MOVE =
            Rule.of("no-move", "ending", 3, "A side that can neither move nor reveal on its turn has lost.");
    static final Rule CAN_REVEAL = Rule.of("can-reveal", "ending", 1, "While a piece is face down, nobody has lost.");

    static final List<Rule> ALL = List.of(
            REVEAL,
            ONLY_FACE_DOWN,
            COLOURS,
            STEP,
            TAKE,
            EQUAL,
            JUMP,
            NO_STRONGER,
            ONLY_ENEMIES,
            SOLDIER,
            GENERAL,
            ONE_STEP,
            ONE_SCREEN,
            ONLY_TO_TAKE,
            IN_LINE,
            OWN_PIECE,
            ON_THE_BOARD,
            NO_MOVE,
            CAN_REVEAL);

    /** Red's letters. Black's are in upper case. */
    static final String WEAKEST_FIRST = "snhceag";

    private DarkRules() {}

    static boolean isRed(char piece) {
        return Character.isLowerCase(piece);
    }

    static int rank(char piece) {
        return WEAKEST_FIRST.indexOf(Character.toLowerCase(piece));
    }

    /** For a piece that is face up, and another cell. */
    static boolean allows(String cells, int from, int to, boolean redsTurn, Switches rules) {
        char piece = cells.charAt(from);
        char target = cells.charAt(to);
        int down = to / COLUMNS - from / COLUMNS;
        int right = to % COLUMNS - from % COLUMNS;
        boolean enemy = Character.isLetter(target) && isRed(target) != isRed(piece);
        if (isRed(piece) != redsTurn && rules.on(OWN_PIECE)) {
            return false;
        }
        if (Character.toLowerCase(piece) == 'n' && (down == 0 || right == 0)) {
            int screens = between(cells, from, to, Integer.signum(down) * COLUMNS + Integer.signum(right));
            if (screens > 0 || enemy) {
                return rules.on(JUMP) && (screens == 1 || !rules.on(ONE_SCREEN)) && (enemy || !rules.on(ONLY_TO_TAKE));
            }
        }
        if (Character.toLowerCase(piece) == 'n'
                && enemy
                && !rules.on(IN_LINE)
                && hasAScreenTowards(cells, from, down, right)) {
            return rules.on(JUMP);
        }
        if (Math.abs(down) + Math.abs(right) > 1 && rules.on(ONE_STEP)) {
            return false;
        }
        if (target == EMPTY) {
            return rules.on(STEP);
        }
        return rules.on(TAKE) && (enemy ? takes(rank(piece), rank(target), rules) : !rules.on(ONLY_ENEMIES));
    }

    /** For a square in another row and column: whether just one piece stands on the way to either. */
    private static boolean hasAScreenTowards(String cells, int from, int down, int right) {
        return between(cells, from, from + right, Integer.signum(right)) == 1
                || between(cells, from, from + down * COLUMNS, Integer.signum(down) * COLUMNS) == 1;
    }

    private static int between(String cells, int from, int to, int stride) {
        int count = 0;
        for (int cell = from + stride; cell != to; cell += stride) {
            count += cells.charAt(cell) == EMPTY ? 0 : 1;
        }
        return count;
    }

    private static boolean takes(int hunter, int prey, Switches rules) {
        if (Math.abs(hunter - prey) == WEAKEST_FIRST.length() - 1) {
            return hunter < prey ? rules.on(SOLDIER) : !rules.on(GENERAL);
        }
        return hunter == prey ? rules.on(EQUAL) : hunter > prey || !rules.on(NO_STRONGER);
    }
}
