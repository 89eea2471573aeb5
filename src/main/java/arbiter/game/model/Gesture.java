package arbiter.game.model;

import org.apiguardian.api.API;

/**
 * What a player did in the window: a click on a cell, or a drag or an arrow key from one.
 *
 * @param down how many rows it goes down, or up if negative; 0 for a click
 */
@API(status = API.Status.STABLE)
public record Gesture(int row, int column, int down, int right) {
    public boolean isClick() {
        return down == 0 && right == 0;
    }

    /** UP, DOWN, LEFT or RIGHT, whichever it goes most; empty for a click. */
    public String direction() {
        if (Math.abs(down) > Math.abs(right)) {
            return down < 0 ? "UP" : "DOWN";
        }
        return isClick() ? "" : right < 0 ? "LEFT" : "RIGHT";
    }
}
