package arbiter.game.model;

import org.apiguardian.api.API;

/**
 * How a cell is drawn. Colours are {@code 0xRRGGBB}.
 *
 * @param ground the colour under it
 * @param label a word, and perhaps a second that is drawn small. That stands alone where no font has the first
 * @param rows how many a large piece covers. It is drawn once, from its top left cell
 */
@API(status = API.Status.STABLE)
public record Tile(int ground, Shape shape, int colour, String label, int ink, int rows, int columns) {
    public enum Shape {
        NONE,
        BLOCK,
        DISC,
        /** It fills its cell, and never moves. */
        WALL,
        /** A small mark on the ground. */
        SPOT
    }

    private static final int GROUND = 0xE9DFC8;

    public static Tile of(int ground, Shape shape, int colour) {
        return new Tile(ground, shape, colour, "", 0, 1, 1);
    }

    /** A block that bears its word. A dot, a dash and a zero are empty. */
    public static Tile plain(String word) {
        return word.matches("[-.0]?")
                ? of(GROUND, Shape.NONE, 0)
                : of(GROUND, Shape.BLOCK, 0x9A6B3F).labelled(word, 0xFFFFFF);
    }

    public Tile labelled(String text, int textColour) {
        return new Tile(ground, shape, colour, text, textColour, rows, columns);
    }

    public Tile covering(int height, int width) {
        return new Tile(ground, shape, colour, label, ink, height, width);
    }
}
