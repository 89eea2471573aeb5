package sokoban;

import java.util.List;

/** One game of Sokoban. Rows and columns count from 0 at the top left. Leave the files of this package as they are. */
public interface Sokoban {
    /** Starts a level, from 1 to 5, and forgets the game before. Levels.text(level) gives its rows. */
    void newGame(int level);

    /** Starts the level that this text draws, with a line for each row, and forgets the game before. */
    void load(String level);

    /** Returns the height of the level. */
    int rows();

    /** Returns the width of the level. */
    int columns();

    /** Returns what is on a square: # wall, - floor, . target, $ box, * box on a target, @ player, + player on a target. */
    char cellAt(int row, int column);

    /** Returns whether the level is being played, solved or lost. */
    Status status();

    /** Makes one step, which may push a box. If the rules forbid it, returns false and changes nothing. */
    boolean move(Direction direction);

    /** Returns the number of steps made since newGame() or load(). */
    int steps();

    /** Bonus: takes back the last move, with all that it changed. Returns false if there is none. */
    default boolean undo() {
        throw new UnsupportedOperationException();
    }

    /** Bonus: returns steps that solve the level from where it stands, without making them. */
    default List<Direction> solve() {
        throw new UnsupportedOperationException();
    }
}
