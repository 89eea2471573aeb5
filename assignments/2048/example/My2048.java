import game2048.Direction;
import game2048.Game2048;
import game2048.Status;
import game2048.Tile;
import game2048.TileSource;
import java.util.Arrays;

public class My2048 extends KeptGame implements Game2048 {
    private int[][] tiles;
    private int score;

    @Override
    public void newGame(TileSource source) {
        load(new int[4][4], 0);
        add(source);
        add(source);
    }

    private void add(TileSource source) {
        Tile tile = source.next(tiles);
        tiles[tile.row()][tile.column()] = tile.value();
    }

    @Override
    public void load(int[][] given, int points) {
        tiles = Arrays.stream(given).map(int[]::clone).toArray(int[][]::new);
        score = points;
        history.clear();
    }

    @Override
    public int tileAt(int row, int column) {
        return tiles[row][column];
    }

    @Override
    public int score() {
        return score;
    }

    @Override
    public Status status() {
        if (Arrays.stream(tiles).flatMapToInt(Arrays::stream).anyMatch(tile -> tile == 2048)) {
            return Status.WON;
        }
        return chooseMove() == null ? Status.LOST : Status.PLAYING;
    }

    @Override
    public boolean slide(Direction direction, TileSource source) {
        String before = state();
        if (status() != Status.PLAYING || !shift(direction)) {
            return false;
        }
        history.push(before);
        add(source);
        return true;
    }

    /** Tells whether anything moved. */
    private boolean shift(Direction direction) {
        boolean upright = direction == Direction.UP || direction == Direction.DOWN;
        boolean backwards = direction == Direction.RIGHT || direction == Direction.DOWN;
        int[][] slid = new int[4][4];
        for (int line = 0; line < 4; line++) {
            int[] values = new int[4];
            int count = 0;
            boolean mayMerge = false;
            for (int i = 0; i < 4; i++) {
                int place = backwards ? 3 - i : i;
                int tile = upright ? tiles[place][line] : tiles[line][place];
                if (tile != 0 && mayMerge && values[count - 1] == tile) {
                    values[count - 1] = 2 * tile;
                    score += 2 * tile;
                    mayMerge = false;
                } else if (tile != 0) {
                    values[count++] = tile;
                    mayMerge = true;
                }
            }
            for (int i = 0; i < 4; i++) {
                int place = backwards ? 3 - i : i;
                slid[upright ? place : line][upright ? line : place] = values[i];
            }
        }
        boolean moved = !Arrays.deepEquals(slid, tiles);
        tiles = slid;
        return moved;
    }

    @Override
    public Direction chooseMove() {
        for (Direction direction : Direction.values()) {
            My2048 trial = new My2048();
            trial.load(tiles, 0);
            if (trial.shift(direction)) {
                return direction;
            }
        }
        return null;
    }

    @Override
    protected String state() {
        return score + Arrays.deepToString(tiles);
    }

    @Override
    protected void restore(String state) {
        String[] numbers = state.split("\\D+");
        score = Integer.parseInt(numbers[0]);
        tiles = new int[4][4];
        for (int square = 0; square < 16; square++) {
            tiles[square / 4][square % 4] = Integer.parseInt(numbers[square + 1]);
        }
    }
}
