package darkchess;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** For real play: the 32 pieces in random order. Your window draws one for each reveal(). */
public final class Bag {
    private final List<Character> pieces = new ArrayList<>();

    public Bag() {
        for (char piece : "gaaeecchhnnsssssGAAEECCHHNNSSSSS".toCharArray()) {
            pieces.add(piece);
        }
        Collections.shuffle(pieces);
    }

    /** Takes the next piece out. */
    public char draw() {
        return pieces.remove(pieces.size() - 1);
    }
}
