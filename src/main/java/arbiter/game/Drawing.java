package arbiter.game;

import arbiter.api.Square;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apiguardian.api.API;

/**
 * What is drawn on a board beside its cells. Coordinates are the board's own, from the bottom left.
 *
 * @param lines the lines of a board of points
 * @param ornaments finer lines, which a small drawing leaves out
 */
@API(status = API.Status.STABLE)
public record Drawing(List<Line> lines, List<Line> ornaments, Optional<River> river, Map<Square, Terrain> terrain) {
    public static final Drawing PLAIN = of(Map.of());

    public record Line(double x1, double y1, double x2, double y2) {}

    /** A band across the board, above the cells at one height. */
    public record River(int above, String words) {}

    /**
     * @param symbol stands for an empty cell of this kind in a terminal
     * @param name what a diagnosis calls it; empty when it is only a colour
     */
    public record Terrain(int rgb, char symbol, String name) {
        public Terrain(int rgb, char symbol) {
            this(rgb, symbol, "");
        }
    }

    public static Drawing of(Map<Square, Terrain> terrain) {
        return new Drawing(List.of(), List.of(), Optional.empty(), terrain);
    }
}
