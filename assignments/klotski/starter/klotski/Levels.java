package klotski;

import java.util.List;

/** The five levels, in the form that load() takes. */
public final class Levels {
    private static final List<String> TEXTS = List.of("""
            3221
            3113
            4413
            4433
            0033
            """, """
            3223
            3103
            3440
            3443
            1113
            """, """
            1010
            3443
            3443
            3113
            3223
            """, """
            3144
            3144
            3331
            3331
            0220
            """, """
            3443
            3443
            3223
            3113
            1001
            """);

    private Levels() {}

    /** The text of a level, from 1 to 5. */
    public static String text(int level) {
        return TEXTS.get(level - 1);
    }
}
