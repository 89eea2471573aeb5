import game2048.Direction;
import game2048.Tile;
import game2048.TileSource;

/** The sixteen squares, and how tiles slide on them. */
public class Board {
    public static final int SIZE = 4;
    private static final int GOAL = 2048;

    private final int[][] tiles = new int[SIZE][SIZE];

    public Board() {
    }

    public Board(int[][] values) {
        for (int row = 0; row < SIZE; row++) {
            tiles[row] = values[row].clone();
        }
    }

    public Board copy() {
        return new Board(tiles);
    }

    public int get(int row, int column) {
        return tiles[row][column];
    }

    public void addTile(TileSource source) {
        Tile tile = source.next(tiles);
        tiles[tile.row()][tile.column()] = tile.value();
    }

    /** Slides all four lines, and returns the points gained. */
    public int slide(Direction direction) {
        int gained = 0;
        for (int index = 0; index < SIZE; index++) {
            int[] line = new int[SIZE];
            for (int place = 0; place < SIZE; place++) {
                int[] from = square(direction, index, place);
                line[place] = tiles[from[0]][from[1]];
            }
            closeGaps(line);
            gained += merge(line);
            closeGaps(line);
            for (int place = 0; place < SIZE; place++) {
                int[] to = square(direction, index, place);
                tiles[to[0]][to[1]] = line[place];
            }
        }
        return gained;
    }

    // Place 0 of a line is at the wall that the tiles slide towards.
    private static int[] square(Direction direction, int index, int place) {
        switch (direction) {
            case LEFT:
                return new int[] {index, place};
            case RIGHT:
                return new int[] {index, SIZE - 1 - place};
            case UP:
                return new int[] {place, index};
            default:
                return new int[] {SIZE - 1 - place, index};
        }
    }

    private static void closeGaps(int[] line) {
        int free = 0;
        for (int i = 0; i < SIZE; i++) {
            int value = line[i];
            if (value != 0) {
                line[i] = 0;
                line[free] = value;
                free++;
            }
        }
    }

    private static int merge(int[] line) {
        int points = 0;
        for (int i = 0; i < SIZE - 1; i++) {
            if (line[i] != 0 && line[i] == line[i + 1]) {
                line[i] *= 2;
                line[i + 1] = 0;
                points += line[i];
            }
        }
        return points;
    }

    public boolean canSlide(Direction direction) {
        Board trial = copy();
        trial.slide(direction);
        for (int row = 0; row < SIZE; row++) {
            for (int column = 0; column < SIZE; column++) {
                if (trial.get(row, column) != get(row, column)) {
                    return true;
                }
            }
        }
        return false;
    }

    public boolean hasGoal() {
        for (int[] row : tiles) {
            for (int value : row) {
                if (value == GOAL) {
                    return true;
                }
            }
        }
        return false;
    }

    public boolean isStuck() {
        for (int row = 0; row < SIZE; row++) {
            for (int column = 0; column < SIZE; column++) {
                int here = tiles[row][column];
                if (here == 0) {
                    return false;
                }
                if (column + 1 < SIZE && here == tiles[row][column + 1]) {
                    return false;
                }
                if (row + 1 < SIZE && here == tiles[row + 1][column]) {
                    return false;
                }
            }
        }
        return true;
    }

    public boolean isSound() {
        int count = 0;
        for (int[] row : tiles) {
            for (int value : row) {
                if (value == 0) {
                    continue;
                }
                if (value < 2 || Integer.bitCount(value) != 1) {
                    return false;
                }
                count++;
            }
        }
        return count > 0;
    }
}
