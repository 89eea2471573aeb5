package arbiter.game;

/** Outlines for pieces, on a grid of 100. M, L, Q and Z are as in SVG; O adds a circle and X cuts one out. */
public final class Figures {
    private static final String BASE = "M24 90 L76 90 L76 84 Q76 78 68 78 L32 78 Q24 78 24 84 Z ";
    public static final String PAWN =
            BASE + "M34 79 Q44 64 44 48 L56 48 Q56 64 66 79 Z M37 44 L63 44 L63 51 L37 51 Z O50 32 14";
    public static final String ROOK = BASE
            + "M32 79 L36 40 L28 33 L28 15 L38 15 L38 23 L45 23 L45 15 L55 15 L55 23 L62 23 L62 15 L72 15 L72 33 L64 40 L68 79 Z";
    public static final String KNIGHT = BASE
            + "M32 79 Q33 63 48 49 Q41 49 35 54 Q30 60 24 57 Q16 53 19 46 L33 25 L35 10 L44 19 L50 11 L53 20 Q78 28 72 79 Z X36 32 3";
    public static final String KING = BASE
            + "M32 79 Q30 66 21 56 Q12 38 30 34 Q40 33 45 41 L46 25 L39 25 L39 17 L46 17 L46 9 L54 9 L54 17 L61 17 L61 25 L54 25 L55 41 Q60 33 70 34 Q88 38 79 56 Q70 66 68 79 Z";
    public static final String QUEEN = BASE
            + "M31 79 L16 31 L33 52 L33 21 L45 49 L50 16 L55 49 L67 21 L67 52 L84 31 L69 79 Z O16 29 5 O33 19 5 O50 14 5 O67 19 5 O84 29 5";
    public static final String BISHOP =
            BASE + "M36 79 L41 64 Q24 48 50 19 Q55 24 58 29 L48 44 L53 47 L62 35 Q71 53 59 64 L64 79 Z O50 15 6";
    public static final String SHIELD = "M50 10 Q64 20 80 20 Q84 70 50 92 Q16 70 20 20 Q36 20 50 10 Z X50 46 11";
    public static final String ELEPHANT =
            "M86 84 L72 84 L70 66 L54 66 L52 84 L38 84 L37 56 Q30 56 26 51 Q23 64 28 76 L17 80 Q7 60 12 38 Q16 20 34 20 Q44 20 48 26 Q90 18 88 54 Z X26 36 3";
    public static final String CANNON =
            "M12 60 Q6 48 18 41 L78 17 L80 13 L85 12 L93 36 L88 38 L84 36 L28 66 Q17 70 12 60 Z M40 66 L12 82 L15 88 L46 76 Z O50 68 20 X50 68 9";

    private Figures() {}
}
