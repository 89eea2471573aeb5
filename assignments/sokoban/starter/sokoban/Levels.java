package sokoban;

import java.util.List;

/** The five levels, in the form that load() takes. */
public final class Levels {
    private static final List<String> TEXTS = List.of("""
            ######
            #@---#
            #-$-.#
            #----#
            ######
            """, """
            #######
            #-----#
            #-$$@-#
            #-.#.-#
            #-----#
            #######
            """, """
            #######
            #--.--#
            #-$#$-#
            #--@--#
            ##-$-.#
            ##.---#
            #######
            """, """
            ########
            #--#--.#
            #--@--.#
            #-#-##-#
            #-$--*$#
            #--#---#
            ########
            """, """
            ########
            ##-.---#
            #.-@#$-#
            #$#----#
            #---#$##
            ##--.--#
            ########
            """);

    private Levels() {}

    /** The text of a level, from 1 to 5. */
    public static String text(int level) {
        return TEXTS.get(level - 1);
    }
}
