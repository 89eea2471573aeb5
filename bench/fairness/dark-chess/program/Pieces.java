import darkchess.Turn;

/** What the letters on the board mean. */
public class Pieces {
    public static final char EMPTY = '.';
    public static final char HIDDEN = '?';

    // From the weakest to the strongest, and how many of each a side has.
    private static final String ORDER = "snhceag";
    private static final int[] AMOUNTS = {5, 2, 2, 2, 2, 2, 1};

    /** Returns NONE for anything that is not a face-up piece. */
    public static Turn colour(char piece) {
        if (Character.isLowerCase(piece)) {
            return Turn.RED;
        }
        if (Character.isUpperCase(piece)) {
            return Turn.BLACK;
        }
        return Turn.NONE;
    }

    public static Turn opponent(Turn side) {
        return side == Turn.RED ? Turn.BLACK : Turn.RED;
    }

    public static boolean isPiece(char letter) {
        return "gaechnsGAECHNS".indexOf(letter) >= 0;
    }

    public static boolean isCannon(char piece) {
        return piece == 'n' || piece == 'N';
    }

    public static int amount(char piece) {
        return AMOUNTS["snhceag".indexOf(Character.toLowerCase(piece))];
    }

    /** Whether a piece may take an enemy by a step. */
    public static boolean beats(char attacker, char defender) {
        char mine = Character.toLowerCase(attacker);
        char theirs = Character.toLowerCase(defender);
        if (mine == 's' && theirs == 'g') {
            return true;
        }
        if (mine == 'g' && theirs == 's') {
            return false;
        }
        return ORDER.indexOf(mine) >= ORDER.indexOf(theirs);
    }
}
