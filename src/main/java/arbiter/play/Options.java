package arbiter.play;

import static java.util.Objects.requireNonNull;

import arbiter.game.Notation;
import arbiter.io.Language;

/**
 * What a player has chosen, kept from one run to the next.
 *
 * @param tilt in degrees
 * @param symbols drawn symbols in place of Chinese characters
 */
public record Options(
        boolean hints,
        boolean turnBoard,
        int tilt,
        boolean sound,
        boolean music,
        boolean dark,
        boolean symbols,
        Language language,
        Notation notation,
        int undoLimit) {
    public static final int USUAL_UNDO_LIMIT = 10;

    public Options {
        tilt = Math.max(0, Math.min(60, tilt));
        requireNonNull(language);
        requireNonNull(notation);
    }

    public Options in(Language other) {
        return new Options(hints, turnBoard, tilt, sound, music, dark, symbols, other, notation, undoLimit);
    }

    static Options initial() {
        Language language = Language.ofSystem();
        return new Options(true, false, 0, true, false, false, false, language, Notation.COORDINATES, USUAL_UNDO_LIMIT);
    }
}
