package klotski;

import java.util.List;

/** One game of Klotski. Rows count from 0 to 4 downwards, and columns from 0 to 3 rightwards. Leave the files of this package as they are. */
public interface Klotski {
    /** Starts a level, from 1 to 5, and forgets the game before. Levels.text(level) gives its rows. */
    void newGame(int level);

    /** Starts from this position, which is five lines of four digits, and forgets the game before. */
    void load(String position);

    /** Returns the kind of block on a square: 0 none, 1 small, 2 lying, 3 standing, 4 large. */
    int blockAt(int row, int column);

    /** Returns whether the puzzle is being played or solved. */
    Status status();

    /** Slides the block that covers this square by one square. If the rules forbid it, returns false and changes nothing. */
    boolean move(int row, int column, Direction direction);

    /** Returns the number of steps made since newGame() or load(). */
    int steps();

    /** Bonus: takes back the last move, with all that it changed. Returns false if there is none. */
    default boolean undo() {
        throw new UnsupportedOperationException();
    }

    /** Bonus: returns slides that solve the puzzle from where it stands, without making them. */
    default List<Slide> solve() {
        throw new UnsupportedOperationException();
    }
}
