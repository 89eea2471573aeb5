package course;

{{^chance}}
import java.util.List;

{{/chance}}
/** What students implement. Leave this file as it is. */
public interface {{class}} {
    enum Direction { UP, DOWN, LEFT, RIGHT }

    enum Status { PLAYING, WON }

    /** Starts a level, from 1 to 2, and forgets the game before. */
    void newGame(int level);

    /** Starts from this maze, which has a line for each row, and forgets the game before. */
    void load(String maze);

    /** Returns the height of the maze. */
    int rows();

    /** Returns the width of the maze. */
    int columns();

    /** Returns what is on a square. Rows and columns count from 0 at the top left. */
    char cellAt(int row, int column);

    /** Returns whether the game goes on. */
    Status status();

    /** Makes a move. If the rules forbid it, returns false and changes nothing. */
    boolean move(Direction direction{{#chance}}, int roll{{/chance}});

    /** Returns the number of moves made. */
    int steps();

    /** Takes back the last move. Returns false if there is none. */
    boolean undo();
{{^chance}}

    /** Returns moves that win from here, without making them. */
    List<Direction> solve();
{{/chance}}
{{#chance}}

    /** Returns a direction that move() would accept, without moving. */
    Direction chooseMove();
{{/chance}}
}
