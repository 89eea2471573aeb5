/** One piece. Its rank runs from 1 (rat) to 8 (elephant). */
public class Animal {
    public static final int RAT = 1;
    public static final int CAT = 2;
    public static final int DOG = 3;
    public static final int WOLF = 4;
    public static final int LEOPARD = 5;
    public static final int TIGER = 6;
    public static final int LION = 7;
    public static final int ELEPHANT = 8;

    private char kind;
    private int rank;
    private Player owner;

    public Animal(char letter) {
        kind = Character.toLowerCase(letter);
        rank = rankOf(kind);
        owner = Character.isLowerCase(letter) ? Player.RED : Player.BLACK;
    }

    private static int rankOf(char kind) {
        switch (kind) {
            case 'r': return RAT;
            case 'c': return CAT;
            case 'd': return DOG;
            case 'w': return WOLF;
            case 'p': return LEOPARD;
            case 't': return TIGER;
            case 'l': return LION;
            case 'e': return ELEPHANT;
            default: return 0;
        }
    }

    public static boolean isAnimalLetter(char letter) {
        return "rcdwptleRCDWPTLE".indexOf(letter) >= 0;
    }

    public int getRank() {
        return rank;
    }

    public void setRank(int newRank) {
        rank = newRank;
    }

    public Player getOwner() {
        return owner;
    }

    public char getLetter() {
        return owner == Player.RED ? kind : Character.toUpperCase(kind);
    }

    public boolean canSwim() {
        return rank == RAT;
    }

    public boolean canLeap() {
        return rank == LION || rank == TIGER;
    }
}
