package arbiter.game.model;

import arbiter.adapter.Action;
import java.util.List;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** The four ways along rows and columns, for a model's own use. */
@API(status = API.Status.STABLE)
public enum Direction {
    UP(-1, 0),
    DOWN(1, 0),
    LEFT(0, -1),
    RIGHT(0, 1);

    private final int down;
    private final int right;

    Direction(int down, int right) {
        this.down = down;
        this.right = right;
    }

    public int down() {
        return down;
    }

    public int right() {
        return right;
    }

    /** One action of this name for each direction. */
    public static List<Action> actions(String name) {
        return Stream.of(values()).map(way -> Action.of(name, way)).toList();
    }
}
